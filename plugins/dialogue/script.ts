/** A dialogue as it is written, and what can be wrong with one. */
import { type Flaw, type Infer, t } from "tickwright";

export const FIRST = "start";

const TEXT = t.string({ minLength: 1, maxLength: 2000 });
export const SPEAKER = t.string({ maxLength: 100 });
const WHEN = t.optional(t.expression());
const GOTO = t.string({ description: "The name of a node of this dialogue." });

const LINE = t.object({
  text: TEXT,
  value: t.optional(t.expression({ description: "Put in place of `{value}` in the text." })),
  when: WHEN,
  speaker: t.optional(SPEAKER),
});

const SAY = t.union([TEXT, t.list(t.union([TEXT, LINE]), { maxItems: 32 })], {
  default: [],
  description: "A line, or several that are shown together.",
});

const CHOICE = t.object({
  text: t.string({ minLength: 1, maxLength: 300 }),
  when: WHEN,
  once: t.boolean({ default: false, description: "Whether it goes once it has been picked." }),
  do: t.effects({ default: [], description: "If one would be refused, it cannot be picked." }),
  say: { ...SAY, description: "The answer. With no `goto`, the same choices follow it." },
  goto: t.optional({ ...GOTO, description: "With neither this nor `say`, the talk ends." }),
});

const NODE = t.object({
  branch: t.list(t.object({ when: t.expression(), goto: GOTO }), {
    default: [],
    description: "The first whose `when` holds leads elsewhere, before anything is said or done.",
  }),
  do: t.effects({ default: [] }),
  say: SAY,
  choices: t.list(CHOICE, { default: [], maxItems: 32 }),
  goto: t.optional({ ...GOTO, description: "Where to go on to if no choice is on offer." }),
});

export const SCRIPT = t.record(NODE, { description: "Nodes by name. It begins at `start`." });

export type Say = Infer<typeof SAY>;
export type Node = Infer<typeof NODE>;
type Script = Infer<typeof SCRIPT>;

export function linesOf(say: Say): readonly (string | Infer<typeof LINE>)[] {
  return typeof say === "string" ? [say] : say;
}

interface Link {
  to: string;
  path: Flaw["path"];
  /** It may be followed without the player doing anything. */
  silent: boolean;
}

function linksOf(name: string, { branch, choices, goto, say }: Node): Link[] {
  const speaks = linesOf(say).some((line) => typeof line === "string" || !line.when);
  const asks = choices.some(({ when, once }) => !when && !once);
  return [
    ...branch.map(({ goto: to }, i) => ({ to, path: [name, "branch", i, "goto"], silent: true })),
    ...choices.flatMap(({ goto: to }, i) =>
      to === undefined ? [] : { to, path: [name, "choices", i, "goto"], silent: false }
    ),
    ...goto === undefined ? [] : [{ to: goto, path: [name, "goto"], silent: !speaks && !asks }],
  ];
}

/** The nodes that can be reached from `from` by one link or more. */
function reached(links: Map<string, Link[]>, from: string, silently: boolean): Set<string> {
  const found = new Set<string>();
  const queue = [from];
  for (const name of queue) {
    for (const { to, silent } of links.get(name) ?? []) {
      if (found.has(to) || (silently && !silent)) continue;
      found.add(to);
      queue.push(to);
    }
  }
  return found;
}

const MAX_NODES = 500;

export function checkScript(script: Script): Flaw[] {
  const names = Object.keys(script);
  if (names.length > MAX_NODES) {
    return [{ path: [], message: `expected at most ${MAX_NODES} nodes, found ${names.length}` }];
  }
  if (!names.includes(FIRST)) return [{ path: [], message: `expected a node called "${FIRST}"` }];
  const links = new Map(names.map((name) => [name, linksOf(name, script[name])]));
  const dangling = [...links.values()].flat().filter(({ to }) => !links.has(to))
    .map(({ to, path }) => ({
      path,
      message: `unknown node "${to}". Expected one of ${names.slice(0, 20).join(", ")}.`,
    }));
  // A misspelt link also leaves its node unreached, and that is one mistake, not two.
  if (dangling.length > 0) return dangling;
  const live = reached(links, FIRST, false).add(FIRST);
  return names.flatMap((name) => {
    if (!live.has(name)) {
      return { path: [name], message: "nothing leads to this node. Add a goto, or remove it." };
    }
    const message = "this node can lead back to itself with nothing said or asked on the way";
    return reached(links, name, true).has(name) ? { path: [name], message } : [];
  });
}
