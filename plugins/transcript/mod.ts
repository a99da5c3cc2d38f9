import { type Context, definePlugin, type Shape, t, type Widget } from "tickwright";

export const MAX_LINES = 60;

const LINE = {
  text: t.string({ maxLength: 2000 }),
  tone: t.enum(["plain", "typed", "aside", "strong", "good", "bad"], {
    default: "plain",
    description: "`typed` is the player's own words, and `aside` is no part of the story.",
  }),
  speaker: t.optional(t.string({ maxLength: 100 })),
};

/** The lines are a ring, so that a new one changes one place. `count` is of all there ever were. */
type Roll = { count: number; lines: Shape<typeof LINE>[] };

type TranscriptState = { actors: Record<string, Roll> };

/** A line waits its turn among events before it is kept, which puts it in order with messages. */
function keep(ctx: Context<TranscriptState>, line: Shape<typeof LINE>): void {
  ctx.state.actors[ctx.actor] ??= { count: 0, lines: [] };
  const roll = ctx.state.actors[ctx.actor];
  roll.lines[roll.count % MAX_LINES] = line;
  ctx.emit("transcriptLine", { ...line, number: roll.count++ });
}

export default definePlugin({
  id: "transcript",
  description: `Keeps the last ${MAX_LINES} messages to each actor, for a panel to show. ` +
    "For an inbox of chosen news, use `notice`.",
  state: { actors: {} } as TranscriptState,
  events: { transcriptAdd: LINE, transcriptLine: { ...LINE, number: t.integer() } },
  hooks: {
    onMessage: (ctx, message) => keep(ctx, { ...message, tone: "plain" }),
    onTranscriptAdd: keep,
  },
  commands: {
    add: {
      description: "Writes a line in the actor's transcript.",
      params: LINE,
      run: (ctx, line) => ctx.emit("transcriptAdd", line),
    },
  },
  queries: {
    read: {
      description: "The lines that are kept, oldest first, and the number of the first of them.",
      result: t.object({ first: t.integer(), lines: t.list(t.object(LINE)) }),
      run(ctx): Omit<Extract<Widget, { type: "log" }>, "type" | "label"> {
        const { count, lines } = ctx.state.actors[ctx.actor] ?? { count: 0, lines: [] };
        const oldest = count % MAX_LINES;
        const ordered = [...lines.slice(oldest), ...lines.slice(0, oldest)];
        return { first: count - lines.length, lines: ordered };
      },
    },
  },
});
