import { definePlugin, type Flaw, t } from "../plugin/mod.ts";
import { BLANK, languagesOf, Translator } from "../scene/translator.ts";
import { Activation } from "../sim/activation.ts";

const MAX_TEXTS = 5000;

const blanksOf = (text: string): string[] => text.split(BLANK).filter((_, i) => i % 2 === 1);

function checkTranslation(table: Readonly<Record<string, string>>, id: string): Flaw[] {
  if (!/(^|:)[a-z]{2,3}(-[a-z\d]{2,8})*$/i.test(id)) {
    return [{ path: [], message: "expected a language as the id, such as de or pt-BR" }];
  }
  if (Object.keys(table).length > MAX_TEXTS) {
    return [{ path: [], message: `expected at most ${MAX_TEXTS} texts` }];
  }
  return Object.entries(table).flatMap(([source, translation]) => {
    const blanks = blanksOf(translation);
    const stray = blanks.find((name, i) =>
      !blanksOf(source).includes(name) || blanks.indexOf(name) < i
    );
    const message = `{${stray}} is not in the original, or is used twice`;
    return stray === undefined ? [] : { path: [source], message };
  });
}

export default definePlugin({
  id: "text",
  description: "Translations of whatever text a player is shown.",
  content: {
    translation: {
      schema: t.record(t.string({ maxLength: 2000 }), {
        description: "Under a language's tag: each text as it is written, and its translation.",
      }),
      check: (_, table, id) => checkTranslation(table, id),
    },
  },
  queries: {
    languages: {
      description: "The languages that there are translations for.",
      result: t.list(t.string()),
      run: (ctx) => languagesOf(Activation.of(ctx).runner.content),
    },
    translate: {
      description: "A text in another language or, if it has no translation, as it is.",
      params: { text: t.string({ maxLength: 2000 }), language: t.string({ maxLength: 40 }) },
      result: t.string(),
      run(ctx, { text, language }): string {
        ctx.spend(MAX_TEXTS);
        return Translator.of(Activation.of(ctx).runner.content, language).text(text);
      },
    },
  },
});
