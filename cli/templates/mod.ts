/** A mod that works in any game: a panel, a command on a key, a query, content and a scenario. */
export function modTemplate(id: string, game: string): Record<string, string> {
  // In an expression, a hyphen would read as a minus.
  const inExpression = id.replaceAll("-", "_");
  return {
    "mod.yaml": `# yaml-language-server: $schema=.tickwright/mod.schema.json
id: ${id}
version: 0.1.0
description: Cheer, and see how often you have.
requires:
  ${game}: "*"
`,
    "main.ts": `import { definePlugin, t } from "tickwright";

const CHEER = { method: "${id}.cheer", label: "Cheer" };

export default definePlugin({
  // Saved, replayed and undone with the rest of the world.
  state: { cheers: 0 },

  commands: {
    cheer: {
      description: "Gives a cheer.",
      role: "player",
      params: { times: t.integer({ default: 1, minimum: 1 }) },
      run(ctx, { times }) {
        if (times > 3) ctx.refuse("Three cheers at a time is plenty.");
        ctx.state.cheers += times;
        ctx.call("message.show", { text: "Hooray!" });
      },
    },
  },

  queries: {
    count: {
      description: "How many cheers have been given.",
      result: t.integer(),
      run: (ctx) => ctx.state.cheers,
    },
  },

  // Type "on" or "before" in here to see what this game lets a mod react to.
  hooks: {},

  controls: () => ({ cheer: { ...CHEER, keys: ["KeyC"] } }),

  panels: {
    cheers: (ctx) => ({
      place: "top-left",
      title: "${id}",
      children: [
        { type: "text", text: \`Cheers: \${ctx.state.cheers}\`, icon: "${id}:star" },
        { type: "button", label: CHEER.label, call: { method: CHEER.method } },
      ],
    }),
  },
});
`,
    "content/art.yaml": `# yaml-language-server: $schema=../.tickwright/content.schema.json
sprite:
  star:
    colors: { o: "#f8c845" }
    frames:
      idle:
        rows:
          - "...oo..."
          - "...oo..."
          - "oooooooo"
          - ".oooooo."
          - "..oooo.."
          - ".oooooo."
          - ".oo..oo."
          - ".o....o."
`,
    "tests/cheering.yaml": `# yaml-language-server: $schema=../.tickwright/tests.schema.json
each cheer is counted:
  steps:
    - ${id}.cheer: { times: 2 }
    - event: message
    - step: 20
    - expect: ${inExpression}.count == 2

four cheers at once are refused:
  steps:
    - ${id}.cheer: { times: 4 }
      refused: plenty
    - expect: ${inExpression}.count == 0
`,
  };
}
