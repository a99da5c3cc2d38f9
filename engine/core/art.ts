import { checkRows, definePlugin, type Flaw, type Schema, t } from "../plugin/mod.ts";
import type { Palette, Sprite } from "../scene/art.ts";
import { suggest } from "../content/problem.ts";

const MAX_SIDE = 1024;

const COLORS = t.record(t.color(), { description: "One character to a colour." });

function pair(
  range: { minimum?: number; maximum?: number },
  description: string,
): Schema<readonly number[]> & { "x-optional": true } {
  return t.optional(t.list(t.integer(range), { minItems: 2, maxItems: 2, description }));
}

const FRAME = t.object({
  rows: t.optional(t.list(t.string({ minLength: 1, maxLength: MAX_SIDE }), {
    minItems: 1,
    maxItems: MAX_SIDE,
    description: "Pixels, one character each. A full stop is transparent.",
  })),
  image: t.optional(t.asset()),
  region: t.optional(t.list(t.integer({ minimum: 0 }), {
    minItems: 4,
    maxItems: 4,
    description: "The part of `image` to use: x, y, width and height in pixels.",
  })),
  mirror: t.optional(t.string({ description: "Another frame, flipped left to right." })),
  transparent: t.optional(t.color({ description: "A colour that is drawn as nothing." })),
  tint: t.optional(t.color({ description: "Multiplies each pixel, alpha too." })),
  flip: t.optional(t.list(t.enum(["diagonal", "x", "y"]), { maxItems: 3 })),
  size: pair({ minimum: 1, maximum: 4096 }, "Width and height in pixels to stretch it to."),
  repeat: pair({ minimum: 1, maximum: 256 }, "How many copies to join, across and down."),
  corner: pair({}, "Pixels from its tile's top left corner to its own."),
});

const ANIMATION = t.object({
  frames: t.list(
    t.union([t.string(), t.object({ frame: t.string(), weight: t.number({ minimum: 0.001 }) })]),
    { minItems: 1, description: "A weight is a frame's share of the loop, or of scattered tiles." },
  ),
  seconds: t.number({ default: 1, minimum: 0.01, description: "The length of one loop." }),
  scatter: t.boolean({ default: false, description: "Each tile shows one frame for good." }),
});

function checkColors(colors: Palette, path: Flaw["path"]): Flaw[] {
  return Object.keys(colors).filter((key) => key.length !== 1 || key === ".").map((key) => ({
    path: [...path, key],
    message: `expected one character other than "." as a colour's name`,
  }));
}

function checkSprite({ frames, animations, colors }: Sprite, palette: Palette): Flaw[] {
  const flaws = checkColors(colors, ["colors"]);
  const names = Object.keys(frames);
  const mustExist = (name: string, path: Flaw["path"]): void => {
    if (names.includes(name)) return;
    flaws.push({ path, message: `unknown frame "${name}".${suggest(name, names)}` });
  };
  for (const [name, { rows, image, region, mirror }] of Object.entries(frames)) {
    const path = ["frames", name];
    if ([rows, image, mirror].filter((part) => part !== undefined).length !== 1) {
      flaws.push({ path, message: "expected exactly one of rows, image and mirror" });
    }
    if (region && (!image || region[2] === 0 || region[3] === 0)) {
      flaws.push({ path, message: "a region needs an image, and a width and height above 0" });
    }
    const known = "." + Object.keys({ ...palette, ...colors }).join("");
    if (rows) flaws.push(...checkRows(rows, known, [...path, "rows"]));
    if (mirror === undefined) continue;
    mustExist(mirror, [...path, "mirror"]);
    if (frames[mirror]?.mirror) flaws.push({ path, message: `"${mirror}" is a mirror itself` });
  }
  for (const [name, animation] of Object.entries(animations)) {
    animation.frames.forEach((step, i) => {
      mustExist(typeof step === "string" ? step : step.frame, ["animations", name, "frames", i]);
    });
  }
  return flaws;
}

export default definePlugin({
  id: "art",
  description: "Sprites and their palettes. Art stands on the bottom edge of its tile and may " +
    "stick out. For `walk` facing left, the first that exists is shown: the animation " +
    "`walk-left`, then `walk`, a frame of either name, the same for `idle`, and the first " +
    "frame. Where a game has seasons, `grass-winter` is drawn for `grass` in winter.",
  content: {
    palette: { schema: COLORS, check: (_, colors) => checkColors(colors, []) },
    sprite: {
      schema: t.object({
        palette: t.optional(t.ref("palette")),
        colors: { ...COLORS, default: {} },
        frames: t.record(FRAME),
        animations: t.record(ANIMATION, { default: {} }),
      }),
      check: (ctx, sprite) =>
        checkSprite(
          sprite as Sprite,
          (ctx.content("palette", sprite.palette ?? "") ?? {}) as Palette,
        ),
    },
  },
});
