/** The tools that are no method's: the loop of play, and the way to every method not listed. */
import { conditionOf } from "../condition.ts";
import { unknown } from "../../engine/content/names.ts";
import { validate } from "../../engine/content/validate.ts";
import { type Fields, type Shape, t } from "../../engine/plugin/schema.ts";
import type { Caller } from "../caller.ts";
import { badParam } from "../errors.ts";
import { type Method, opaque } from "../method.ts";
import { publicSchema } from "../openrpc.ts";
import type { Entry } from "./catalog.ts";
import { MAX_TOOL_TEXT, MAX_WAIT_TICKS } from "./limits.ts";
import { type Content, contentOf, imageOf, paragraphs, said, textOf, view } from "./replies.ts";
import type { Seat } from "./seat.ts";
import { finishWalk, wait } from "./waiting.ts";

export interface OwnTool extends Pick<Method, "description" | "kind" | "role" | "params"> {
  run(seat: Seat, caller: Caller, params: object, name: string): Content | Promise<Content>;
}

function defineTool<F extends Fields>(
  declared: Pick<Method, "description" | "kind" | "role"> & {
    params: F;
    run(seat: Seat, caller: Caller, params: Shape<F>): Content | Promise<Content>;
  },
): OwnTool {
  const params = t.object(declared.params);
  return {
    ...declared,
    params,
    run: (seat, caller, given, name) =>
      declared.run(seat, caller, validate(params, given, undefined, name) as Shape<F>),
  };
}

const METHOD = t.string({ description: "Such as world.status." });

export const OWN_TOOLS: ReadonlyMap<string, OwnTool> = new Map(Object.entries({
  look: defineTool({
    description: "Shows the status, the scene as text, new events and the numbered actions that " +
      "are possible now. Start here.",
    kind: "query",
    role: "player",
    params: {},
    run: (seat, caller) => newsAndView(seat, caller),
  }),

  act: defineTool({
    description: "Does one of the numbered actions that were last shown, finishes any walk that " +
      "it begins, and looks again.",
    kind: "command",
    role: "player",
    params: { number: t.integer({ minimum: 1 }) },
    async run(seat, caller, { number }): Promise<Content> {
      const { actions } = seat;
      if (actions.length === 0) throw badParam("number", "no actions are numbered. Call look.");
      if (number > actions.length) {
        throw badParam("number", `expected 1 to ${actions.length}, found ${number}`);
      }
      const { method, params, label } = actions[number - 1];
      const result = await caller.call(method, params);
      await finishWalk(seat, caller);
      return newsAndView(seat, caller, `${label}: ${result === null ? "done." : textOf(result)}`);
    },
  }),

  wait: defineTool({
    description: "Lets time pass, and looks again.",
    kind: "command",
    role: "player",
    params: {
      ticks: t.optional(t.integer({
        minimum: 1,
        maximum: MAX_WAIT_TICKS,
        description: "Defaults to one second's worth.",
      })),
    },
    async run(seat, caller, { ticks }): Promise<Content> {
      await wait(seat, caller, ticks ?? Math.ceil(seat.host.worlds.main.bundle.game.tickRate));
      return newsAndView(seat, caller);
    },
  }),

  search: defineTool({
    description: "Finds methods by words in their names and descriptions. There are many more " +
      "methods than listed tools. Without words, it gives every name.",
    kind: "query",
    role: "player",
    params: { words: t.string({ default: "", maxLength: 200 }) },
    run: (seat, _, { words }) => said(seat, search(seat.catalog().entries, words)),
  }),

  describe: defineTool({
    description: "Gives the full schemas of a method's params and result.",
    kind: "query",
    role: "player",
    params: { method: METHOD },
    run(seat, _, given): Content {
      const { name, method: { description, kind, params, result } } = seat.catalog()
        .get(given.method);
      const schemas = { params: publicSchema(params), result: publicSchema(result) };
      return said(seat, textOf({ method: name, description, kind, ...schemas }));
    },
  }),

  call: defineTool({
    description: "Calls any method that search finds.",
    kind: "command",
    role: "player",
    params: { method: METHOD, params: t.optional(opaque("By name.")) },
    run: (seat, caller, { method, params = {} }) => callMethod(seat, caller, method, params, false),
  }),

  more: defineTool({
    description: "Gives the next part of a result that was cut short.",
    kind: "query",
    role: "player",
    params: { cursor: t.string() },
    run: (seat, _, { cursor }) => contentOf(seat.remainders.next(cursor, MAX_TOOL_TEXT)),
  }),

  manual: defineTool({
    description: "Gives a page of the manual. `make-a-game` tells how to write maps, entities, " +
      "rules and art, and `reference` lists the plugins and where their fields are.",
    kind: "query",
    role: "author",
    params: { page: t.string() },
    run(seat, _, { page }): Content {
      const pages = new Map(Object.entries(seat.settings.manual));
      if (pages.has(page)) return said(seat, pages.get(page)!);
      throw badParam("page", `${unknown("page", page, pages)} There are: ${[...pages.keys()]}`);
    },
  }),
}));

/** The result comes first and alone, so that a script can parse it. */
export async function callMethod(
  seat: Seat,
  caller: Caller,
  called: string,
  params: { world?: unknown; actor?: unknown },
  finishes: boolean,
): Promise<Content> {
  const world = seat.worldOf(params.world);
  const { name, method } = seat.catalog(world).get(called);
  if (method.kind === "command") seat.news.follow(world);
  const result = await caller.call(name, params);
  if (method.kind === "query") return imageOf(name, result) ?? said(seat, textOf(result));

  const isOwn = params.world === undefined && params.actor === undefined;
  if (finishes && isOwn && method.role === "player") await finishWalk(seat, caller);
  const { tick, outcome } = world.status();
  const status = `Tick ${tick}${outcome ? `, outcome ${outcome}` : ""}.`;
  return [
    ...said(seat, result === null ? "Done." : textOf(result)),
    ...said(seat, paragraphs(seat.news.take(), status)),
  ];
}

async function newsAndView(seat: Seat, caller: Caller, first = ""): Promise<Content> {
  const scene = await view(seat, caller);
  const { errors } = conditionOf(seat.host, seat.access.role);
  const broken = errors.length > 0
    ? ["The files have errors, so their last good version is running:", ...errors.slice(0, 5)].join(
      "\n",
    )
    : "";
  return said(seat, paragraphs(first, broken, seat.news.take(), scene));
}

const MAX_FOUND = 20;

function search(entries: Entry[], query: string): string {
  const words = query.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  if (!words) return entries.map(({ name }) => name).join(" ");
  const hits = (text: string): number =>
    words.filter((word) => text.toLowerCase().includes(word)).length;
  const found = entries
    .map((entry) => ({ ...entry, score: 3 * hits(entry.name) + hits(entry.method.description) }))
    .filter(({ score }) => score > 0).sort((left, right) => right.score - left.score);
  const lines = found.slice(0, MAX_FOUND).map(({ name, method: { params, description } }) => {
    const names = Object.keys(params.properties ?? {})
      .map((param) => params.required?.includes(param) ? param : `${param}?`);
    return `${name} {${names.join(", ")}}: ${description}`;
  });
  const others = found.slice(MAX_FOUND).map(({ name }) => name);
  if (others.length > 0) lines.push(`Also: ${others.join(" ")}`);
  return lines.join("\n") || "No method matches. Search without words for every name.";
}
