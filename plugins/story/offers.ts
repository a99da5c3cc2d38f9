/**
 * `world.actions`. Whatever a typed line can change, one of the moves here changes too, which is
 * what lets the solver speak for the typed game.
 */
import type { Action } from "tickwright";
import { lexiconOf, type Noun, type Response } from "./lexicon.ts";
import { isMove, isTalking, rulings } from "./ruling.ts";
import { type Act, type Deed, listed, type StoryContext } from "./schema.ts";
import { carried, currentRoom, isOpen, scope } from "./whereabouts.ts";
import { formFor, labelOf, phrase } from "./wording.ts";

type Id = string | undefined;

function deedOf(verb: string, noun?: Id, second?: Id): Deed {
  return { verb, ...noun !== undefined && { noun }, ...second !== undefined && { second } };
}

/** The ways of saying a response that the nouns present allow, the plainest first. */
function* sayings(ctx: StoryContext, response: Response, present: string[]): Generator<Deed> {
  const { verbs } = lexiconOf(ctx);
  const among = (wanted: Response["noun"]): Id[] =>
    wanted ? listed(wanted).filter((id) => present.includes(id)) : [undefined, ...present];
  const firsts = among(response.noun);
  for (const id of firsts.length > 0 ? listed(response.verb) : []) {
    const verb = verbs.get(id)!;
    const hasTopic = verb.patterns.some((parts) => parts.includes("topic"));
    const named = hasTopic && response.second ? listed(response.second) : among(response.second);
    for (const noun of firsts) {
      for (const second of response.alone ? [...named, undefined] : named) {
        const deeds = [deedOf(id, noun, second)];
        if (response.either && second !== undefined) deeds.push(deedOf(id, second, noun));
        yield* deeds.filter((deed) => formFor(verb, deed));
      }
    }
  }
}

/** One deed for each response that would apply, or all of them if it matters which is said. */
export function responseDeeds(ctx: StoryContext, present: Noun[]): [Deed, Response][] {
  const ids = present.map(({ id }) => id);
  const room = currentRoom(ctx);
  const found: [Deed, Response][] = [];
  for (const response of lexiconOf(ctx).deeds) {
    if (response.room && !listed(response.room).includes(room)) continue;
    if (response.noun && !listed(response.noun).some((id) => ids.includes(id))) continue;
    const isParticular = /\bevent\b/.test(JSON.stringify([response.when, response.do]));
    if (
      !isParticular && response.when &&
      !ctx.call("rule.holds", { kind: "response", id: response.id! })
    ) {
      continue;
    }
    for (const deed of sayings(ctx, response, ids)) {
      ctx.spend(10);
      let isFirst = true;
      for (const ruling of rulings(ctx, deed)) {
        if ("response" in ruling && ruling.response === response) found.push([deed, response]);
        else if (isMove(ruling)) {
          // That one's effects may be refused, and then this one has its turn.
          isFirst = false;
          continue;
        } else isFirst = false;
        break;
      }
      if (isFirst && !isParticular) break;
    }
  }
  return found;
}

function standardDeeds(ctx: StoryContext, present: Noun[]): [moves: Deed[], looks: Deed[]] {
  const verbs = [...lexiconOf(ctx).verbs.values()];
  const all = (act: Act, ...objects: Id[][]): Deed[] =>
    verbs.filter(({ acts }) => acts === act).flatMap((verb) =>
      objects.map(([noun, second]) => deedOf(verb.id, noun, second))
        .filter((deed) => formFor(verb, deed))
    );
  const each = (nouns: Noun[]): Id[][] => nouns.map(({ id }) => [id]);
  const held = carried(ctx);
  const lidded = present.filter(({ container }) => container && container !== "lidless");
  const boxes = present.filter((noun) => isOpen(ctx, noun));
  const exits = Object.keys(ctx.content("room", currentRoom(ctx))?.exits ?? {});
  const moves = [
    ...all("go", ...exits.map((id) => [id])),
    ...all("take", ...each(present.filter((noun) => noun.portable && !held.includes(noun)))),
    ...all("open", ...each(lidded.filter((noun) => !boxes.includes(noun)))),
    ...all("close", ...each(lidded.filter((noun) => boxes.includes(noun)))),
    ...all("put", ...held.flatMap(({ id }) => boxes.map((box) => [id, box.id]))),
    ...all("drop", ...each(held)),
  ].filter((deed) => {
    for (const ruling of rulings(ctx, deed)) {
      if ("behaviour" in ruling || !isMove(ruling)) return "behaviour" in ruling;
    }
  });
  const seen = present.filter(({ direction, everywhere }) => !direction && !everywhere);
  return [moves, [...all("look", []), ...all("inventory", []), ...all("examine", ...each(seen))]];
}

export function offers(ctx: StoryContext): Action[] {
  const undo = { method: "story.undo", params: {}, label: phrase(ctx, "undo") };
  if (ctx.call("game.outcome") !== null || isTalking(ctx)) return [undo];
  const present = scope(ctx);
  const [moves, looks] = standardDeeds(ctx, present);
  const offer = (method: string) => (deed: Deed): Action => (
    { method, params: deed, label: labelOf(ctx, deed) }
  );
  return [
    ...[...responseDeeds(ctx, present).map(([deed]) => deed), ...moves].map(offer("story.do")),
    ...looks.map(offer("story.observe")),
    undo,
  ];
}
