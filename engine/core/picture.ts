import { checkPicture, planOf } from "../picture/plans.ts";
import { PICTURE } from "../picture/schema.ts";
import { definePlugin, t } from "../plugin/mod.ts";
import { Activation } from "../sim/activation.ts";

export default definePlugin({
  id: "picture",
  description: "Pictures made of strokes, with a depth and a mark for each pixel.",
  content: {
    picture: {
      schema: PICTURE,
      check: (ctx, _, id) => checkPicture(id, Activation.of(ctx).runner.content),
    },
  },
  queries: {
    marks: {
      description: "What each pixel of a picture is marked as.",
      params: { id: t.ref("picture") },
      result: t.object({
        width: t.integer(),
        height: t.integer(),
        aspect: t.integer(),
        marks: t.list(t.string(), { description: "The first is `floor`." }),
        cells: t.string({
          description: "A character a pixel, row by row, whose code is 48 plus the mark's index.",
        }),
      }),
      run: (ctx, { id }) => planOf(id, Activation.of(ctx).runner.content),
    },
  },
});
