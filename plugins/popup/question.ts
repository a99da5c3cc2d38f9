/** The choice popup. A question is an entity, so it leaves and returns with a mod that it names. */
import {
  type Button,
  type CheckedOf,
  type Context,
  holds,
  type Panel,
  runEffects,
  t,
} from "tickwright";

const MAX_WAITING = 16;

export const QUESTION = {
  text: t.string({ maxLength: 2000 }),
  title: t.optional(t.string({ maxLength: 100 })),
  choices: t.list(
    t.object({
      text: t.string({ maxLength: 200 }),
      when: t.optional(t.expression({ description: "It is offered only while this holds." })),
      do: t.effects({ default: [] }),
    }),
    { minItems: 1, maxItems: 32 },
  ),
  required: t.boolean({
    default: false,
    description: "Whether it stays open until it is answered, as long as it can be.",
  }),
  event: t.record(t.json(), { default: {}, description: "What the choices see as `event`." }),
};

type Asking = Context<unknown>;

/** Questions wait their turn, so that none is lost under another. */
export function asked(ctx: Asking): number | undefined {
  return ctx.find("question", { actor: ctx.actor })[0];
}

export function ask(ctx: Asking, question: CheckedOf<"popup.ask">): void {
  const waiting = ctx.find("question", { actor: ctx.actor });
  const wording = ({ text, choices, event }: CheckedOf<"popup.ask">): string =>
    JSON.stringify([text, choices.map((choice) => choice.text), Object.entries(event).sort()]);
  if (waiting.some((id) => wording(ctx.get(id, "question")!) === wording(question))) return;
  if (waiting.length >= MAX_WAITING) ctx.refuse("Too many questions are waiting for an answer.");
  // Its effects may be any plugin's, which `ctx.spawn` would hold against this one.
  ctx.call("entity.spawn", { components: { question: { ...question, actor: ctx.actor } } });
}

function isOffered(ctx: Asking, id: number, index: number): boolean {
  const { choices, event } = ctx.get(id, "question")!;
  const choice = choices[index];
  return choice !== undefined && holds(ctx, choice.when, event);
}

export function answer(ctx: Asking, { choice }: CheckedOf<"popup.answer">): void {
  const id = asked(ctx) ?? ctx.refuse("Nothing has been asked.");
  if (!isOffered(ctx, id, choice - 1)) ctx.refuse("That is not one of the choices.");
  const { choices, event, text } = ctx.get(id, "question")!;
  ctx.call("entity.remove", { entity: id });
  runEffects(ctx, choices[choice - 1].do, event);
  ctx.emit("popupAnswer", { question: text, choice, text: choices[choice - 1].text });
}

function buttons(ctx: Asking, id: number): Button[] {
  return ctx.get(id, "question")!.choices.flatMap(({ text }, index): Button[] => {
    if (!isOffered(ctx, id, index)) return [];
    const call = { method: "popup.answer", params: { choice: index + 1 } };
    const note = ctx.whyNot(call.method, call.params);
    return [{ type: "button", label: text, note, disabled: note !== undefined, call }];
  });
}

/** A question with no possible answer must not trap the player. */
const isBinding = (ctx: Asking, id: number, choices: Button[]): boolean =>
  ctx.get(id, "question")!.required && choices.some(({ disabled }) => !disabled);

export function dismiss(ctx: Asking, id: number): void {
  if (isBinding(ctx, id, buttons(ctx, id))) ctx.refuse("This needs an answer.");
  ctx.call("entity.remove", { entity: id });
}

export function questionPanel(ctx: Asking, id: number): Panel {
  const { text, title } = ctx.get(id, "question")!;
  const choices = buttons(ctx, id);
  return {
    place: "dialog",
    title,
    close: isBinding(ctx, id, choices) ? undefined : { method: "popup.close", params: {} },
    children: [{ type: "text", text }, { type: "column", children: choices }],
  };
}
