import type { ContentOf, Context, Flaw } from "tickwright";

type Env = ContentOf<"env">;
type Observation = Env["observations"][string];
type Cells = Extract<Observation, { tiles: unknown }>;

function among(name: string, known: object, path: Flaw["path"]): Flaw[] {
  if (Object.hasOwn(known, name)) return [];
  return [{ path, message: `expected one of ${Object.keys(known).join(", ")}, found "${name}"` }];
}

function checkCells(ctx: Context<unknown>, cells: Cells, path: Flaw["path"]): Flaw[] {
  const flaws: Flaw[] = [];
  const wrong = (message: string, ...at: Flaw["path"]): void =>
    void flaws.push({ path: [...path, ...at], message });
  const channels = Object.values(cells.tiles)[0]?.length;
  if (channels === undefined) return [{ path: [...path, "tiles"], message: "expected a tile" }];
  const measure = ({ length }: readonly unknown[], ...at: Flaw["path"]): void => {
    if (length !== channels) wrong(`expected ${channels} channels, found ${length}`, ...at);
  };
  for (const [tile, code] of Object.entries(cells.tiles)) {
    if (!Object.hasOwn(ctx.content("tile"), tile)) wrong(`unknown tile "${tile}"`, "tiles", tile);
    measure(code, "tiles", tile);
  }
  for (const [name, code] of Object.entries(cells.things)) {
    const [sprite] = name.split(".");
    if (sprite !== "self" && !Object.hasOwn(ctx.content("sprite"), sprite)) {
      wrong(`unknown sprite "${sprite}"`, "things", name);
    }
    measure(code, "things", name);
  }
  if (cells.other) measure(cells.other, "other");
  if (cells.type === "egocentric") {
    const listed = { ...cells.tiles, ...cells.things };
    flaws.push(...cells.opaque.flatMap((name, i) => among(name, listed, [...path, "opaque", i])));
  }
  return flaws;
}

function checkObservation(ctx: Context<unknown>, it: Observation, path: Flaw["path"]): Flaw[] {
  if ("tiles" in it) return checkCells(ctx, it, path);
  if (it.type !== "vector") return [];
  return it.values.flatMap(({ min, max }, i) =>
    min < max ? [] : { path: [...path, "values", i], message: "expected min to be below max" }
  );
}

const FACTS = { step: 0, limit: 0, gain: 0, refused: 0, map: 0 };

/** An expression gives null for a missing field, so a slip would show only in the middle of a run. */
function checkFacts(env: Env): Flaw[] {
  return (["score", "reward", "terminated", "success", "limit", "wait"] as const).flatMap((field) =>
    [...String(env[field]).matchAll(/\bevent\.(\w+)/g)].flatMap(([, name]) =>
      among(name, FACTS, [field])
    )
  );
}

export function checkEnv(ctx: Context<unknown>, env: Env): Flaw[] {
  const names = env.actions.map(({ name }) => name);
  return [
    ...names.flatMap((name, i) =>
      names.indexOf(name) < i ? { path: ["actions", i], message: `"${name}" is taken` } : []
    ),
    ...Object.entries(env.observations)
      .flatMap(([name, it]) => checkObservation(ctx, it, ["observations", name])),
    ...[env.observe].flat().flatMap((name) => among(name, env.observations, ["observe"])),
    ...checkFacts(env),
    ...env.set === undefined ? [] : among(env.set, env.sets, ["set"]),
  ];
}
