/** A quest as it is written. */
import { type Effect, type Infer, t } from "tickwright";
import { SPOT } from "../map/geometry.ts";

const SIDE = t.integer({ default: 1, minimum: 1 });
const who = (description: string) => t.optional(t.ref("entity", { description }));

const OBJECTIVE = t.object({
  have: t.optional(t.ref("item", { description: "Get this many. They are kept." })),
  bring: t.optional(t.ref("item", { description: "They are handed over with the phase." })),
  defeat: who("Defeat this many made from a template."),
  talk: who("Talk to someone made from a template."),
  reach: t.optional(t.object({ ...SPOT, width: SIDE, height: SIDE })),
  event: t.optional(t.event()),
  when: t.optional(t.expression({
    description: "With `event`, which ones count. Alone, a condition that must hold once.",
  })),
  count: t.integer({ default: 1, minimum: 1 }),
  amount: t.optional(t.string({
    description: "With `event`, a field of it to add up, in place of counting each as 1.",
  })),
  early: t.optional(t.boolean({
    description: "Whether what was done before the phase began counts. By default it does for " +
      "`have`, `defeat` and `event`, unless the quest is repeatable.",
  })),
  text: t.optional(t.string({ description: "What the player is shown." })),
  progress: t.optional(t.object({ value: t.expression(), max: t.number({ minimum: 1 }) }, {
    description: "A bar for a condition.",
  })),
});

const OBJECTIVES = t.list(OBJECTIVE, { default: [], maxItems: 16 });

const PHASE = t.object({
  text: t.optional(t.string({ description: "For the journal." })),
  objectives: OBJECTIVES,
  taker: who("It is handed in to this one. With no one, it ends as soon as it is met."),
  do: t.effects({ default: [], description: "As it ends." }),
});

export const QUEST = t.object({
  title: t.string({ minLength: 1, maxLength: 100 }),
  description: t.optional(t.string({ maxLength: 2000 })),
  giver: who("Offers it. Without one, it starts by `auto` or by the effect `quest.start`."),
  taker: who("Takes the last phase, and any with something to bring. By default the giver."),
  auto: t.boolean({ default: false, description: "It starts as soon as it can." }),
  after: t.union([t.ref("quest"), t.list(t.ref("quest"))], {
    default: [],
    description: "What must be done before it can be taken.",
  }),
  when: t.optional(t.expression({ description: "What must hold for it to be taken." })),
  repeatable: t.boolean({ default: false }),
  objectives: { ...OBJECTIVES, description: "For a quest of one phase." },
  phases: t.list(PHASE, { default: [], maxItems: 64 }),
  do: t.effects({ default: [], description: "The reward." }),
});

export type Quest = Infer<typeof QUEST>;
export type Objective = Infer<typeof OBJECTIVE>;

export const KINDS = ["have", "bring", "defeat", "talk", "reach", "event"] as const;

/** An objective, with all that was left unsaid filled in. */
export type Task = Objective & {
  kind: typeof KINDS[number] | "when";
  early: boolean;
  quest: string;
  phase: number;
  /** Names its tally. */
  key: string;
  path: (string | number)[];
};

export interface Phase {
  text?: string;
  tasks: Task[];
  taker?: string;
  do: readonly Effect[];
}

export interface Plan extends Omit<Quest, "after" | "phases"> {
  after: readonly string[];
  phases: Phase[];
}

export function planOf(id: string, quest: Quest): Plan {
  const isShort = quest.phases.length === 0;
  const written: Quest["phases"] = isShort
    ? [{ objectives: quest.objectives, do: [] }]
    : quest.phases;
  const phases = written.map(({ objectives, taker, ...rest }, phase): Phase => {
    const tasks = objectives.map((objective, i): Task => {
      const kind = KINDS.find((name) => objective[name] !== undefined) ?? "when";
      // The last wolf cannot be beaten twice, but anyone can be talked to again.
      const early = objective.early ??
        (!quest.repeatable && ["have", "defeat", "event"].includes(kind));
      const path = [...isShort ? [] : ["phases", phase], "objectives", i];
      return { ...objective, kind, early, quest: id, phase, key: `${id}/${phase}/${i}`, path };
    });
    const isHandedIn = phase === written.length - 1 || tasks.some(({ bring }) => bring);
    const usual = isHandedIn ? quest.taker ?? quest.giver : undefined;
    return { ...rest, tasks, taker: taker ?? usual };
  });
  return { ...quest, after: [quest.after].flat(), phases };
}

export interface Plans {
  byId: Map<string, Plan>;
  /** By the type of the event that may advance them. */
  listeners: Map<string, Task[]>;
}

const HEARD = {
  have: ["itemAcquire"],
  bring: [],
  defeat: ["defeat"],
  talk: ["dialogueStart", "talk"],
  reach: ["playerMove"],
  when: [],
};

/** Every event is looked up here, so it is worked out once for each version of the content. */
const known = new WeakMap<object, Plans>();

export function plansOf(quests: Readonly<Record<string, Quest>>): Plans {
  if (known.has(quests)) return known.get(quests)!;
  const byId = new Map(Object.entries(quests).map(([id, quest]) => [id, planOf(id, quest)]));
  const listeners = new Map<string, Task[]>();
  for (const task of [...byId.values()].flatMap(({ phases }) => phases.flatMap((p) => p.tasks))) {
    for (const type of task.kind === "event" ? [task.event!] : HEARD[task.kind]) {
      listeners.set(type, [...listeners.get(type) ?? [], task]);
    }
  }
  known.set(quests, { byId, listeners });
  return known.get(quests)!;
}
