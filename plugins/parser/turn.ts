/** One typed line: its commands in order, until one fails or asks something. */
import { type JsonObject, refusalOf } from "tickwright";
import { lexiconOf } from "../story/lexicon.ts";
import { CARRIED, type Deed } from "../story/schema.ts";
import { say } from "../story/wording.ts";
import { firstClause, freeName, tokensOf } from "./clauses.ts";
import { chosen } from "./conversation.ts";
import type { Reading } from "./grammar.ts";
import { namingsHere } from "./naming.ts";
import { read } from "./reading.ts";
import { MAX_LINE, memoryOf, type ParserContext, reply } from "./schema.ts";

/** Runs a command and the hooks of its events, so that what it sets off is told before what follows. */
function settled(ctx: ParserContext, method: string, params: JsonObject): void {
  ctx.call("rule.perform", { method, params, settle: true });
}

/** Runs a command, and tells the player if it is refused. Says whether it went through. */
function tried(ctx: ParserContext, method: string, params: JsonObject): boolean {
  const refusal = refusalOf(() => settled(ctx, method, params));
  if (refusal) settled(ctx, "transcript.add", { text: refusal.reason.slice(0, 2000) });
  return !refusal;
}

/** Where to stand for a deed: by the first of its nouns that is not in hand. */
function spotFor(
  ctx: ParserContext,
  { verb, noun, second }: Deed,
): { x: number; y: number } | undefined {
  const { nouns, verbs } = lexiconOf(ctx);
  if (verbs.get(verb)!.patterns.some((parts) => parts.includes("topic"))) second = undefined;
  const [x, y] = [second, noun].map((id) => nouns.get(id ?? ""))
    .find((it) => it?.at && ctx.call("story.where", { noun: it.id }) !== CARRIED)?.at ?? [];
  return x === undefined ? undefined : { x, y };
}

/** Picks up what a deed needs in hand, if it is only lying there. False if that is not allowed. */
function fetch(ctx: ParserContext, deed: Deed): boolean {
  const { nouns, verbs } = lexiconOf(ctx);
  const { holds, acts } = verbs.get(deed.verb)!;
  const item = holds && acts !== "drop" && deed[holds];
  const take = [...verbs.values()].find(({ acts }) => acts === "take");
  if (!item || !take || !nouns.get(item)?.portable || ctx.call("story.has", { item })) return true;
  return tried(ctx, "story.do", { verb: take.id, noun: item }) && ctx.call("story.has", { item });
}

/** Says whether the line may go on. */
function act(ctx: ParserContext, deed: Deed, line: string): boolean {
  const verb = lexiconOf(ctx).verbs.get(deed.verb)!;
  const { acts: wish, meta } = verb;
  if (wish === "save" || wish === "restore" || wish === "restart" || wish === "quit") {
    const slot = freeName(ctx, verb, line);
    ctx.call("story.request", { wish, ...slot && { slot } });
    return false;
  }
  const [room, spot] = [ctx.call("room.current"), spotFor(ctx, deed)];
  const done = fetch(ctx, deed) && tried(ctx, "story.do", deed);
  // The walk is for the look of it. A deed is done at once, so that it is the same with no clock.
  const strolls = done && spot && ctx.call("room.current") === room;
  if (strolls && ctx.whyNot("room.walk", spot) === undefined) ctx.call("room.walk", spot);
  return done && (meta || ctx.call("game.outcome") === null);
}

function carryOut(ctx: ParserContext, reading: Reading, line: string): boolean {
  const { question: _, ...memory } = memoryOf(ctx);
  if (!("deeds" in reading)) {
    const { question, understood } = reading;
    // A slip in an answer leaves the question open.
    if (understood) ctx.state.actors[ctx.actor] = { ...memory, ...question && { question } };
    say(ctx, reading.reply, "aside");
    return false;
  }
  const { nouns, verbs } = lexiconOf(ctx);
  const { deeds } = reading;
  const { verb, noun, second } = deeds.at(-1)!;
  const { meta, acts } = verbs.get(verb)!;
  const had = ctx.call("item.list").map(({ item }) => item);
  const goesOn = deeds.map((deed, i) =>
    (i === 0 || ctx.call("game.outcome") === null) && act(ctx, deed, line)
  );
  if (noun !== undefined && !nouns.get(noun)!.direction) {
    // What two things were made into is "it" once they are gone.
    const made = ctx.call("item.list").find(({ item }) => !had.includes(item))?.item;
    memory.it = made && !ctx.call("story.sees", { noun }) ? made : noun;
  }
  const person = [noun, second].find((id) => nouns.get(id ?? "")?.person);
  if (person) memory.him = person;
  if (!meta || acts === "undo") memory.last = deeds;
  ctx.state.actors[ctx.actor] = memory;
  return goesOn.at(-1)!;
}

/** A deed in place of a line, with all that typing it would do. */
export function mean(ctx: ParserContext, deed: Deed): void {
  const reason = ctx.whyNot("story.do", deed);
  if (reason !== undefined) ctx.refuse(reason);
  carryOut(ctx, { deeds: [deed] }, "");
}

function tooLong(ctx: ParserContext, line: string): string | undefined {
  return line.length > MAX_LINE ? reply(ctx, "too-long", { max: MAX_LINE }) : undefined;
}

/** What the line's first command would meet with. */
export function preview(ctx: ParserContext, line: string): { understood: boolean; reply: string } {
  const long = tooLong(ctx, line);
  if (long) return { understood: true, reply: long };
  const here = namingsHere(ctx);
  const [words] = firstClause(ctx, tokensOf(ctx, line), here);
  const reading = chosen(ctx, words) === undefined ? read(ctx, words, here) : { deeds: [] };
  if ("deeds" in reading) return { understood: true, reply: "" };
  return { understood: reading.understood, reply: reading.reply };
}

export function play(ctx: ParserContext, line: string): { understood: boolean } {
  const long = tooLong(ctx, line);
  if (long) ctx.refuse(long);
  const echo = line.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ").trim();
  if (echo) settled(ctx, "transcript.add", { text: echo, tone: "typed" });
  let rest = tokensOf(ctx, line);
  let understood: boolean | undefined;
  let goesOn: boolean;
  do {
    const here = namingsHere(ctx);
    const [words, later] = firstClause(ctx, rest, here);
    const choice = chosen(ctx, words);
    const reading = choice === undefined ? read(ctx, words, here) : undefined;
    understood ??= !reading || "deeds" in reading || reading.understood;
    goesOn = reading
      ? carryOut(ctx, reading, line)
      : tried(ctx, "dialogue.choose", { choice: choice! });
    rest = later;
  } while (goesOn && rest.length > 0);
  return { understood };
}
