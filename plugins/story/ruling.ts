/** What becomes of a deed: the story's own response, else the verb's behaviour, else its reply. */
import { runEffects } from "tickwright";
import { type Behaviour, BEHAVIOURS } from "./acts.ts";
import { asMove, award, endingText } from "./fate.ts";
import { changes, lexiconOf, type Noun, type Response, type Verb } from "./lexicon.ts";
import { type Deed, listed, type Reader, type StoryContext } from "./schema.ts";
import { currentRoom, isCarried, isPresent, nounNamed } from "./whereabouts.ts";
import { blanksOf, fill, formFor, labelOf, phrase, say, the } from "./wording.ts";

export type Ruling =
  & { deed: Deed }
  & ({ response: Response } | { behaviour: Behaviour } | { refusal: string });

function names({ noun, second, alone }: Response, first?: string, other?: string): boolean {
  const fits = (wanted: Response["noun"], id = ""): boolean =>
    wanted === undefined || listed(wanted).includes(id);
  return fits(noun, first) && (fits(second, other) || alone === true && other === undefined);
}

/** The nouns that a deed handles. A topic is only spoken of. */
function handled(ctx: StoryContext, verb: Verb, deed: Deed): Noun[] {
  const second = formFor(verb, deed)?.includes("topic") ? undefined : deed.second;
  return [deed.noun, second].flatMap((id) => id === undefined ? [] : nounNamed(ctx, id));
}

/** The rulings to try, in order, on a deed whose nouns are present. The last cannot be passed by. */
export function* rulings(ctx: StoryContext, deed: Deed): Generator<Ruling> {
  const { verbs, nouns } = lexiconOf(ctx);
  const verb = verbs.get(deed.verb)!;
  const things = handled(ctx, verb, deed);
  const needed = nouns.get(verb.holds && deed[verb.holds] || "");
  const lacking = needed && !isCarried(ctx, needed) ? needed : undefined;
  const obstacle = lacking ?? things.find(({ far }) => far && !verb.distant);
  const refusal = obstacle &&
    phrase(ctx, lacking ? "not-held" : "far", { noun: the(ctx, obstacle) });
  for (const response of verb.responses) {
    const { noun, second, room, when, either } = response;
    const swapped = either && deed.second !== undefined && names(response, deed.second, deed.noun);
    if (!names(response, deed.noun, deed.second) && !swapped) continue;
    // A response that names what is out of reach is taken to know that.
    if (
      obstacle && (lacking?.portable || ![...listed(noun), ...listed(second)].includes(obstacle.id))
    ) {
      continue;
    }
    if (room && !listed(room).includes(currentRoom(ctx))) continue;
    if (!when || ctx.call("rule.holds", { kind: "response", id: response.id!, event: deed })) {
      yield { deed, response };
    }
  }
  const way = verb.acts === "go" && deed.noun !== undefined && nouns.get(deed.noun)?.way;
  const behaviour = verb.acts && BEHAVIOURS[verb.acts];
  if (way) yield* rulings(ctx, { verb: deed.verb, noun: way });
  else if (refusal) yield { deed, refusal };
  else if (behaviour && things.length >= behaviour.takes) yield { deed, behaviour };
  else if (verb.like && formFor(verbs.get(verb.like)!, deed)) {
    yield* rulings(ctx, { ...deed, verb: verb.like });
  } else {
    const reply = things.some(({ person }) => person) && verb.toPerson || verb.reply;
    yield { deed, response: { say: reply ?? phrase(ctx, "nothing-happens") } };
  }
}

export function isMove(ruling: Ruling): boolean {
  if ("refusal" in ruling) return false;
  return "response" in ruling ? changes(ruling.response) : ruling.behaviour.changes === true;
}

export function respond(ctx: StoryContext, response: Response, deed: Deed): void {
  const tone = lexiconOf(ctx).verbs.get(deed.verb)!.meta ? "aside" : "plain";
  if (response.say) say(ctx, fill(response.say, blanksOf(ctx, deed)), tone);
  // The points come before the effects, so that an ending among those counts them.
  if (response.award) award(ctx, response.award);
  if (!response.do?.length) return;
  runEffects(ctx, response.do, deed);
}

/** Whether it happened. A response whose effects are refused gives way to the next. */
function attempt(ctx: StoryContext, id: string, deed: Deed): boolean {
  const call = { method: "story.respond", params: { response: id, ...deed } };
  return ctx.call("rule.attempt", { kind: "response", id, ...call });
}

export function isTalking(ctx: Reader): boolean {
  return ctx.call("game.uses", { plugin: "dialogue" }) && ctx.call("dialogue.now") !== null;
}

export function perform(ctx: StoryContext, asked: Deed, mayChange: boolean): void {
  const verb = lexiconOf(ctx).verbs.get(asked.verb)!;
  if (!formFor(verb, asked)) ctx.refuse(`Expected the nouns for "${verb.forms[0]}".`);
  if (!verb.meta && ctx.call("game.outcome") !== null) ctx.refuse(endingText(ctx));
  // The noun goes unnamed, so that trying ids tells nothing of what is to come.
  if (!handled(ctx, verb, asked).every((noun) => isPresent(ctx, noun))) {
    ctx.refuse(phrase(ctx, "absent"));
  }
  if (mayChange && !verb.meta && isTalking(ctx)) ctx.call("dialogue.end");
  for (const ruling of rulings(ctx, asked)) {
    if ("refusal" in ruling) return ctx.refuse(ruling.refusal);
    const { deed } = ruling;
    if (!mayChange && (isMove(ruling) || verb.acts === "undo")) {
      ctx.refuse("That would change something. Use story.do.");
    }
    if ("behaviour" in ruling) {
      const [noun, second] = handled(ctx, lexiconOf(ctx).verbs.get(deed.verb)!, deed);
      const run = (): void => ruling.behaviour.run(ctx, noun, second);
      if (isMove(ruling)) asMove(ctx, labelOf(ctx, deed), run);
      else run();
    } else if (!isMove(ruling)) respond(ctx, ruling.response, deed);
    else if (!attempt(ctx, ruling.response.id!, deed)) continue;
    if (isMove(ruling)) ctx.emit("storyDeed", deed);
    return;
  }
}
