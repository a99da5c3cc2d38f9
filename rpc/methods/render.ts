import { t } from "../../engine/plugin/schema.ts";
import { describeScene, encodePng, renderFrame, sceneOf } from "../../engine/render/mod.ts";
import { Forbidden } from "../errors.ts";
import { type Call, defineMethod, LANGUAGE, type Method } from "../method.ts";
import { withScores } from "../scores.ts";
import { PICTURE_METHODS } from "./pictures.ts";

/** A player's picture is kept small, because everyone else waits while it is drawn. */
const MAX_PLAYER_SCALE = 4;

const WHOLE = t.boolean({
  default: false,
  description: "Show the whole place instead of the camera's view. Only an author may.",
});

function checkRole({ session }: Call, whole: boolean, scale = 1): void {
  if (session.access.role === "author") return;
  if (whole) throw new Forbidden("Only an author may see the whole place.");
  if (scale > MAX_PLAYER_SCALE) {
    throw new Forbidden(`Only an author may use a scale above ${MAX_PLAYER_SCALE}.`);
  }
}

export const RENDER_METHODS: Record<string, Method> = {
  ...PICTURE_METHODS,

  "render.frame": defineMethod({
    description: "What the actor sees, as a picture, without the panels.",
    kind: "query",
    role: "player",
    params: {
      scale: t.integer({
        default: 1,
        minimum: 1,
        maximum: 64,
        description: "How much to enlarge.",
      }),
      whole: WHOLE,
      seconds: t.optional(t.number({
        minimum: 0,
        description: "The moment at which animations are sampled. Defaults to the world's time.",
      })),
    },
    result: t.object({
      width: t.integer(),
      height: t.integer(),
      base64: t.string({ description: "A PNG file." }),
    }),
    run(call, options) {
      checkRole(call, options.whole, options.scale);
      const bitmap = renderFrame(call.world, { ...options, actor: call.actor });
      return { width: bitmap.width, height: bitmap.height, base64: encodePng(bitmap).toBase64() };
    },
  }),

  "render.text": defineMethod({
    description: "What the actor sees, as a grid of characters, its legend and the panels.",
    kind: "query",
    role: "player",
    params: { whole: WHOLE, language: LANGUAGE },
    result: t.string(),
    run(call, { whole, language }) {
      checkRole(call, whole);
      const scene = sceneOf(call.world, { whole, language, actor: call.actor });
      return describeScene(withScores(scene, call.host.scores), { whole });
    },
  }),
};
