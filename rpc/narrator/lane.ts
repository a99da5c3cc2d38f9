/** The way that a typed line takes when the parser cannot place it and there is a narrator. */
import type { Action } from "../../engine/plugin/plugin.ts";
import { Refusal } from "../../engine/plugin/refusal.ts";
import { t } from "../../engine/plugin/schema.ts";
import { shownMethods } from "../hiding.ts";
import { checkHolds } from "../holds.ts";
import { awaited, type Call, type Method } from "../method.ts";
import { Unusable } from "./endpoint.ts";
import { type Narrator, NO_NARRATOR } from "./narrator.ts";
import { requestFor, type Verdict, verdictIn } from "./prompt.ts";

export const TYPED_LINE = "parser.say";

/** The data of `narration`, an event that the host makes up for the connection that typed a line. */
export type Narration = {
  line: string;
  /** How many lines the transcript had ever had. This comes after those. */
  after: number;
  /** With none of these three, the parser has answered after all. */
  waiting?: true;
  chose?: string;
  said?: string;
};

type Outcome = Pick<Narration, "chose" | "said">;

export type Narrated = { understood: boolean; narrator?: Outcome };

const OUTCOME = t.optional(t.object({
  chose: t.optional(t.string({ description: "The label of the action that was done." })),
  said: t.optional(t.string({ description: "Plain text. The world is as it was." })),
}, { description: "What the narrator made of a line that the parser could not place." }));

const SWITCH = /^(?:(?:turn|switch) )?(?:(on|off) )?(?:the )?narrator(?: (on|off))?$/;
const DEEDS = ["story.do", "story.observe"];

export function narrated(plain: Method): Method {
  return {
    ...plain,
    result: { ...plain.result, properties: { ...plain.result.properties, narrator: OUTCOME } },
    run(call, params, name): unknown {
      const { host: { narrator }, world, actor } = call;
      const parse = (): unknown => plain.run(call, params, name);
      const { text: line, ...rest } = params as { text?: unknown };
      if (typeof line !== "string" || Object.keys(rest).length > 0) return parse();
      // Lines are answered in the order that they were typed.
      narrator?.giveUp(actor);
      const said = switched(call, line);
      if (said) return conclude(call, line, { said });
      if (!narrator?.isOn(actor)) return parse();
      if (world.call("parser.read", { text: line }, actor).understood) return parse();

      const answered = consult(call, narrator, line, parse);
      // A viewer's later messages, such as the release of a key, must not wait for a model.
      if (!call.session.feed.isShowing(call.worldId)) return awaited(answered);
      answered.catch((error) => error instanceof Refusal || call.host.onError(error));
      return { understood: false };
    },
  };
}

/** The reply, if the line is about the narrator itself. */
function switched({ host: { narrator }, actor }: Call, line: string): string | undefined {
  const match = line.toLowerCase().replace(/[\s.,:!?]+/g, " ").trim().match(SWITCH);
  const word = match?.[1] ?? match?.[2];
  if (!match || !narrator) return word && NO_NARRATOR;
  if (word) narrator.set(actor, word === "on");
  return `The narrator is ${narrator.isOn(actor) ? "on" : "off"}.`;
}

function consult(call: Call, narrator: Narrator, line: string, parse: () => unknown) {
  const { host, session, worldId, world, actor } = call;
  const here = (): unknown => world.call("room.current", {}, actor);
  const canPlay = (): boolean =>
    host.worlds.has(worldId) && host.methodsOf(world).has("narrator.set");
  const [room, offered] = [here(), offers(call, line)];

  function judge(content: string): Verdict {
    const verdict = verdictIn(content, offered);
    if ("flavour" in verdict) {
      if (narrator.endpoint.betrays(verdict.flavour)) throw new Unusable("the answer held the key");
      return verdict;
    }
    const keyOf = ({ method, params }: Action): string => JSON.stringify([method, params]);
    // In another room `go north` may still be offered, and is not what was meant.
    const holds = canPlay() && here() === room &&
      offers(call, line).map(keyOf).includes(keyOf(verdict.action));
    if (!holds) throw new Unusable("the world moved on before the answer came");
    return verdict;
  }

  function settle(verdict?: Verdict): unknown {
    if (!canPlay()) throw new Refusal("The world that this line was typed in is gone.");
    if (verdict && "flavour" in verdict) return conclude(call, line, { said: verdict.flavour });
    announce(call, line, {});
    checkHolds(host, TYPED_LINE, host.methodsOf(world).get(TYPED_LINE)!, worldId);
    if (!verdict) return parse();
    const { method, params, label } = verdict.action;
    const result = conclude(call, line, { chose: label });
    world.call(DEEDS.includes(method) ? "parser.do" : method, params as never, actor);
    return result;
  }

  const request = requestFor(line, world.call("story.view", {}, actor), offered, session.language);
  announce(call, line, { waiting: true });
  return narrator.ask(actor, request, judge, settle);
}

/** `world.actions` holds the answer to every puzzle at hand, so the model sees only a part. */
function offers({ host, session, world, actor }: Call, text: string): Action[] {
  const shown = shownMethods(host, session.access, world);
  const actions = world.actions(actor).filter(({ method }) => shown.has(method));
  return world.call("parser.leeway", { text, actions }, actor).map((index) => actions[index]);
}

function conclude(call: Call, line: string, narrator: Outcome): Narrated {
  announce(call, line, narrator);
  return { understood: false, narrator };
}

function announce(call: Call, line: string, news: Omit<Narration, "line" | "after">): void {
  const { session, worldId, world, actor } = call;
  const { first, lines } = world.call("transcript.read", {}, actor);
  const data: Narration = { line, after: first + lines.length, ...news };
  session.feed.tell(worldId, { type: "narration", tick: world.tick, actor, data });
}
