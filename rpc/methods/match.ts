import { show, suggest } from "../../engine/content/problem.ts";
import { Refusal } from "../../engine/plugin/refusal.ts";
import { type Infer, t } from "../../engine/plugin/schema.ts";
import { badParam } from "../errors.ts";
import type { Host } from "../host.ts";
import type { MatchClient } from "../lockstep/client.ts";
import {
  awaited,
  defineMethod,
  type Method,
  NO_RESULT,
  opaque,
  Sliced,
  type Slices,
} from "../method.ts";

const TEXT_OR_NULL = t.union([t.string(), t.null()]);
const WHO = { id: t.string(), name: t.string() };

const STATUS = t.object({
  phase: t.enum(["waiting", "playing", "paused", "over"]),
  turn: t.integer({ description: "The last that this client has played." }),
  tick: t.integer(),
  you: t.string({ description: "This member's id." }),
  watching: t.string({ description: "Its actor or, for a spectator, whose side it sees." }),
  line: t.enum(["live", "reconnecting", "closed"]),
  farewell: t.union([t.string(), t.null()], { description: "Why the line is closed." }),
  seats: t.integer(),
  members: t.list(
    t.object({ ...WHO, actor: TEXT_OR_NULL, host: t.boolean(), connected: t.boolean() }),
  ),
  desyncs: t.list(t.object({
    ...WHO,
    turn: t.integer(),
    tick: t.union([t.integer(), t.null()]),
    plugins: t.list(t.string()),
  })),
  result: t.union([
    t.object({
      outcome: t.union([t.enum(["won", "lost"]), t.null()]),
      scores: t.list(t.object({ ...WHO, actor: t.string(), score: t.number() })),
      hash: TEXT_OR_NULL,
    }),
    t.null(),
  ]),
});

/** How soon a wait notices that it has been cancelled while no turn comes. */
const POLL_MS = 100;

function order(description: string, type: "pause" | "resume" | "end"): Method {
  return defineMethod({
    description: `For a match's host: ${description}`,
    kind: "command",
    role: "player",
    result: NO_RESULT,
    run: ({ host }) => matchOf(host).direct({ type }),
  });
}

export const MATCH_METHODS: Record<string, Method> = {
  "match.status": defineMethod({
    description: "In a match: its phase, its members and, at the end, its result.",
    kind: "query",
    role: "player",
    result: STATUS,
    run: ({ host }) => statusOf(matchOf(host)),
  }),

  "match.wait": defineMethod({
    description: "In a match: waits until so many more turns have been played, or it is over.",
    kind: "query",
    role: "player",
    params: { turns: t.integer({ default: 1, minimum: 1, description: "Ten to a second." }) },
    result: STATUS,
    run: ({ host, request }, { turns }) => new Sliced(wait(matchOf(host), turns, request)),
  }),

  "match.play": order("begins it, or ends a pause.", "resume"),
  "match.pause": order("stops time for everyone.", "pause"),
  "match.end": order("ends it as it stands.", "end"),

  "match.kick": defineMethod({
    description: "For a match's host: removes a member for good, and frees their seat.",
    kind: "command",
    role: "player",
    params: { id: t.string() },
    result: NO_RESULT,
    run({ host }, { id }) {
      const match = matchOf(host);
      const others = match.condition.match.members.filter((it) => !it.host).map((it) => it.id);
      if (!others.includes(id)) throw badParam("id", `no other member has the id ${show(id)}.`);
      match.direct({ type: "kick", id });
    },
  }),

  "match.watch": defineMethod({
    description: "For a spectator, or in a replay: sees the world as another actor does.",
    kind: "command",
    role: "player",
    params: { who: t.string() },
    result: NO_RESULT,
    run({ host, world: { actors } }, { who }) {
      const conductor = host.conductor ?? matchOf(host);
      if (actors.includes(who)) return conductor.watch(who);
      throw badParam("who", `unknown actor ${show(who)}.${suggest(who, actors)}`);
    },
  }),

  "match.replay": defineMethod({
    description: "In a match: its replay, up to the last hash that was agreed.",
    kind: "query",
    role: "player",
    result: opaque("What `tickwright replay` takes."),
    run: ({ host }) => awaited(matchOf(host).replay()),
  }),

  "match.export": defineMethod({
    description: "In a match: the text of a save file, to play on from alone or in another match.",
    kind: "query",
    role: "player",
    result: t.string(),
    run({ host }) {
      const copy = matchOf(host).world.fork();
      for (const { actor: who, name, present } of copy.call("party.members")) {
        const isGuest = !copy.bundle.game.actors.includes(who);
        if (isGuest && present) copy.call("party.leave", { who });
        if (!isGuest && !present) copy.call("party.join", { who, name });
      }
      return copy.save();
    },
  }),
};

export function matchOf({ conductor }: Host): MatchClient {
  // Asking by shape keeps the client's code out of hosts that are in no match.
  if (conductor && "direct" in conductor) return conductor as MatchClient;
  throw new Refusal("This world is not in a match.");
}

function statusOf({ condition, turn, world }: MatchClient): Infer<typeof STATUS> {
  return { ...condition.match, turn, tick: world.tick };
}

function* wait(
  match: MatchClient,
  turns: number,
  request: { readonly cancelled?: boolean },
): Slices<Infer<typeof STATUS>> {
  const isPlaying = (): boolean => match.condition.match.phase === "playing";
  let target = match.turn + turns;
  for (let last = match.turn; !match.isOver && !request.cancelled; last = match.turn) {
    if (match.isClosed) throw new Refusal(match.condition.match.farewell!);
    if (match.turn >= target && !match.isBehind) break;
    yield new Promise<void>((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        match.watchers.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, POLL_MS);
      match.watchers.add(wake);
    });
    // While time stands still, turns only tell of comings and goings.
    if (!isPlaying()) target += match.turn - last;
  }
  return statusOf(match);
}
