import { definePlugin, t } from "../plugin/mod.ts";

export default definePlugin({
  id: "patch",
  description: "The patches whose `when` holds. The engine keeps the list up to date.",
  state: { active: [] as string[] },
  queries: {
    active: {
      description: "The conditional patches in force, each as its mod, file and number there.",
      result: t.list(t.string()),
      run: (ctx) => ctx.state.active,
    },
  },
});
