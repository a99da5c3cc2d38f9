import { definePlugin, t } from "tickwright";

export default definePlugin({
  id: "hint",
  description: "First-time hints: one at a time on top of a page, until the player dismisses it.",
  requires: ["page"],
  ids: ["state.dismissed.*.*.{hint}"],
  state: { dismissed: {} as Record<string, string[]> },
  content: {
    hint: {
      schema: t.object({
        text: t.string({ maxLength: 2000 }),
        title: t.optional(t.string({ maxLength: 100 })),
        page: t.optional(t.ref("page", { description: "Without it, any that is not `alone`." })),
        when: t.optional(t.expression({ description: "It is shown only while this holds." })),
        order: t.number({ default: 100, description: "The lowest comes first." }),
      }),
    },
  },
  commands: {
    dismiss: {
      description: "Puts a hint away.",
      role: "player",
      params: { hint: t.ref("hint") },
      run({ state: { dismissed }, actor }, { hint }): void {
        dismissed[actor] = [...new Set([...dismissed[actor] ?? [], hint])].sort();
      },
    },
    reset: {
      description: "Brings back the hints that the actor has dismissed.",
      role: "player",
      run: (ctx) => void delete ctx.state.dismissed[ctx.actor],
    },
  },
  adjust: {
    "page.fixtures"(ctx, others, { page }) {
      const dismissed = ctx.state.dismissed[ctx.actor] ?? [];
      const { alone, shows } = ctx.content("page", page)!;
      const [due] = Object.entries(ctx.content("hint")).sort(([, a], [, b]) => a.order - b.order)
        .filter(([id, hint]) =>
          !dismissed.includes(id) && (hint.page ? hint.page === page : !alone)
        )
        .values().filter(([id]) => ctx.call("rule.holds", { kind: "hint", id }));
      const widgets = [...others];
      if (due) {
        const [hint, { title, text }] = due;
        const close = { method: "hint.dismiss", params: { hint } };
        widgets.unshift({ type: "callout", title, text, close });
      }
      if (shows === "settings" && dismissed.length > 0) {
        const call = { method: "hint.reset", params: {} };
        const children = [{ type: "button" as const, label: "Show hints again", call }];
        widgets.push({ type: "card", title: "Hints", children });
      }
      return widgets;
    },
  },
});
