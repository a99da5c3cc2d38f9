/** Names and text that would break careless generated code. */
import { definePlugin, t } from "tickwright";

const TEXT = '"""\nraise SystemExit("escaped")\r\0\u202e \\N{x} """ \\';

export default definePlugin({
  queries: {
    import: {
      description: TEXT,
      params: {
        self: t.enum([TEXT], { default: TEXT, description: TEXT }),
        timeout: t.integer({ default: 0 }),
        a_b: t.integer({ default: 0 }),
        aB: t.integer({ default: 0 }),
        [TEXT]: t.optional(t.list(t.string())),
      },
      result: t.object({
        str: t.string({ description: TEXT }),
        items: t.list(t.integer()),
        [TEXT]: t.optional(t.string()),
      }),
      run: (_, { self, timeout, a_b, aB }) => ({ str: self, items: [timeout, a_b, aB] }),
    },
    list: { description: "", result: t.list(t.string()), run: () => [] },
    method: { description: '"', result: t.list(t.string()), run: () => [] },
  },
});
