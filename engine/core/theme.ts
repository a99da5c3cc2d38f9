import { type Context, definePlugin, type Schema, type Shape, t } from "../plugin/mod.ts";
import type { Ending, Theme } from "../scene/theme.ts";
import { Translator } from "../scene/translator.ts";
import { Activation } from "../sim/activation.ts";
import { checkFont, FONT } from "./font.ts";
import type { Outcome } from "./game.ts";
import { LOOKS } from "./looks.ts";

const TEXT = t.string({ maxLength: 2000 });
const OUTCOME = t.enum(["won", "lost"]);
const CALL = { method: t.method(), params: t.record(t.json()) };
const ART = t.list(t.ref("sprite"), { default: [], maxItems: 8, description: "Shown in a row." });
const BORDER = t.enum(["raised", "double", "flat"]);
const CORNERS = t.number({ minimum: 0, maximum: 2, description: "0 is square." });
const LETTERING = t.enum(["rounded", "serif", "sans", "mono"], {
  description: "The kind of system font for whatever `font` lacks.",
});

const color = (description: string): Schema<string> & { "x-optional": true } =>
  t.optional(t.color({ description }));

const SETTINGS = {
  look: t.enum(Object.keys(LOOKS) as (keyof typeof LOOKS)[], {
    default: "wood",
    description: "Gives `colors`, `border`, `corners` and `lettering`, where they are left out.",
  }),
  colors: t.object({
    ink: color("Text."),
    muted: color("Less important text."),
    accent: color("Headings, bars and the focus."),
    good: color("Good news."),
    bad: color("Bad news."),
    surface: color("Panels."),
    raised: color("Buttons and slots."),
    sunken: color("Fields and dividing lines."),
    rim: color("A panel's border."),
    outline: color("The line around that, and shadows."),
    paper: color("Messages."),
  }, { default: {} }),
  border: t.optional(BORDER),
  corners: t.optional(CORNERS),
  lettering: t.optional(LETTERING),
  font: t.optional(t.ref("font")),
  titleFont: t.optional(t.ref("font", { description: "For the title and the ending's heading." })),
  tagline: t.optional({ ...TEXT, description: "Under the title." }),
  art: { ...ART, description: "Shown in a row above the title." },
  backdrop: t.optional(t.ref("sprite", { description: "Fills the screen behind the title." })),
  credits: t.list(TEXT, { default: [], maxItems: 100, description: "Lines of the ending screen." }),
  score: t.string({
    default: "Score",
    maxLength: 100,
    description: "The score's name; empty hides it.",
  }),
  progress: t.optional(t.expression({ description: "Says how far a saved game has got." })),
  endings: t.list(
    t.object({
      outcome: t.optional(OUTCOME),
      when: t.optional(t.expression()),
      title: TEXT,
      text: t.optional(TEXT),
      art: ART,
      playOn: t.optional(t.boolean({ description: "Defaults to whether the game is won." })),
    }),
    { default: [], maxItems: 100, description: "The first that fits is shown." },
  ),
};

/** A mod may adjust the theme, and what it gives is held to this before a page is styled by it. */
const THEME = t.object({
  colors: t.object(Object.fromEntries(Object.keys(LOOKS.wood.colors).map((it) => [it, t.color()]))),
  border: BORDER,
  corners: CORNERS,
  lettering: LETTERING,
  font: SETTINGS.font,
  titleFont: SETTINGS.titleFont,
  tagline: t.optional(t.object({ text: TEXT })),
  art: ART,
  backdrop: SETTINGS.backdrop,
  credits: t.list(t.object({ text: TEXT }), { maxItems: 100 }),
});

type ThemeContext = Context<unknown, Shape<typeof SETTINGS>>;

function theme({ settings }: ThemeContext): Theme {
  const { look, colors, tagline, credits, art, font, titleFont, backdrop } = settings;
  const base = LOOKS[look];
  const { border = base.border, corners = base.corners, lettering = base.lettering } = settings;
  return {
    colors: { ...base.colors, ...colors },
    border,
    corners,
    lettering,
    font,
    titleFont,
    backdrop,
    art: [...art],
    tagline: tagline === undefined ? undefined : { text: tagline },
    credits: credits.map((text) => ({ text })),
  };
}

function ending(ctx: ThemeContext): Omit<Ending, "score"> | null {
  const outcome = ctx.call("game.outcome") as Outcome;
  if (outcome === null) return null;
  const written = ctx.settings.endings.find(({ outcome: only = outcome, when }) =>
    only === outcome && (when === undefined || ctx.call("rule.eval", { expression: when }))
  );
  const won = outcome === "won";
  const { title = won ? "You win!" : "Game over", text, art = [], playOn = won } = written ?? {};
  return { outcome, title, text, art: [...art], playOn, choices: [] };
}

export default definePlugin({
  id: "theme",
  description: "How the viewer looks, and what its title and ending screens say.",
  settings: SETTINGS,
  content: { font: { schema: FONT, check: (_, font) => checkFont(font) } },
  queries: {
    get: {
      description: "The theme, with its look filled in.",
      params: { language: t.string({ default: "", maxLength: 40 }) },
      result: THEME,
      run: (ctx, { language }) =>
        Translator.of(Activation.of(ctx).runner.content, language).within(theme(ctx)),
    },
    progress: {
      description: "How far the game has got, in words. It may be empty.",
      result: t.string(),
      run(ctx): string {
        const { progress: expression } = ctx.settings;
        return expression ? String(ctx.call("rule.eval", { expression }) ?? "") : "";
      },
    },
    ending: {
      description: "What the ending screen shows, or null for none. Plugins adjust this.",
      result: t.union([
        t.null(),
        t.object({
          outcome: OUTCOME,
          title: TEXT,
          text: t.optional(TEXT),
          art: t.list(t.looseRef("sprite"), { maxItems: 8 }),
          playOn: t.boolean(),
          again: t.optional(t.object(CALL, { description: "In place of a new game." })),
          choices: t.list(t.object({ ...CALL, label: TEXT }), { maxItems: 8 }),
        }),
      ]),
      run: ending,
    },
  },
});
