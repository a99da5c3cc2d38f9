/** Each game at ten times its entities, content, mods and log, beside itself. `scale=rpg` for one. */
import { createEngine } from "../mod.ts";
import { cpuNow, header, held, row } from "./measure.ts";
import { multiplyContent } from "./scale/content.ts";
import { Draft, TIMES } from "./scale/draft.ts";
import { type Axis, GAMES } from "./scale/games.ts";
import { addMods } from "./scale/mods.ts";
import { TIMED, type Version, versionOf, type Work } from "./scale/works.ts";

type Figures = Record<Work, number>;

const WORKS = [...Object.keys(TIMED), "memory"] as Work[];
const USUAL_LOG = 440;

/** What must look at each of what has grown. All other work should be flat. */
const LINEAR: Record<Axis, readonly Work[]> = {
  entities: ["loading", "tick", "save", "open", "replay", "memory"],
  content: ["loading", "memory"],
  mods: WORKS,
  log: ["save", "open", "replay", "memory"],
};
const AXES = Object.keys(LINEAR) as Axis[];
const MOST = { flat: 1.5, linear: 12 };

/** Microseconds that one work may take on all the versions, if it has had its least rounds. */
const ALLOWANCE = 500_000;
const MOST_ROUNDS = 200;
const SHORT = 10_000;

/** The versions take turns. Compiling and collecting only ever add time, so the lower quartile counts. */
async function measure(name: string): Promise<Record<Axis, [usual: Figures, grown: Figures]>> {
  const subject = GAMES[name];
  const { registry } = (await createEngine({ game: new Draft(name).folder() })).bundle;
  const plans: [change?: (draft: Draft) => void, commands?: number][] = [
    [subject.fill],
    [(draft) => multiplyContent(draft, registry)],
    [addMods(TIMES)],
    [undefined, TIMES * USUAL_LOG],
    [addMods(1)],
    [],
  ];
  const versions: Version[] = [];
  for (const [change, commands = USUAL_LOG] of plans) {
    const draft = new Draft(name);
    subject.prepare?.(draft);
    change?.(draft);
    versions.push(await versionOf(subject, draft, commands));
  }
  const figures = versions.map(() => ({}) as Figures);
  for (const [work, time] of Object.entries(TIMED)) {
    const times: number[][] = versions.map(() => []);
    const end = cpuNow() + ALLOWANCE;
    const least = work === "loading" ? 1 : 3;
    for (let round = 0; round < least || (cpuNow() < end && round < MOST_ROUNDS); round++) {
      for (let i = 0; i < versions.length; i++) {
        const [start, first] = [cpuNow(), await time(versions[i])];
        // Short work would mostly show what the version before had left in the processor's cache.
        times[i].push(cpuNow() - start < SHORT ? await time(versions[i]) : first);
      }
    }
    times.forEach((all, i) =>
      figures[i][work as Work] = all.sort((a, b) => a - b)[all.length >> 2]
    );
  }
  let before = await held();
  for (let i = versions.length - 1; i >= 0; i--) {
    versions.pop();
    const after = await held();
    figures[i].memory = before.heap + before.external - after.heap - after.external;
    before = after;
  }
  const [entities, content, mods, log, oneMod, usual] = figures;
  return {
    entities: [usual, entities],
    content: [usual, content],
    mods: [oneMod, mods],
    log: [usual, log],
  };
}

function needOf(name: string, axis: Axis, work: Work): keyof typeof MOST {
  return [...LINEAR[axis], ...GAMES[name].linear?.[axis] ?? []].includes(work) ? "linear" : "flat";
}

const short = (value: number): string => String(Number(value.toPrecision(2)));

function amount(work: Work, value: number): string {
  if (work === "memory") return `${short(value / 1e6)} MB`;
  return value < 1000 ? `${short(value)} µs` : `${short(value / 1000)} ms`;
}

export default async function* scale(asked: string[]): AsyncGenerator<string> {
  const cells: { name: string; axis: Axis; work: Work; ratio: number }[] = [];
  const show = ({ name, axis, work, ratio }: typeof cells[number]): string =>
    ratio.toFixed(1) + (ratio > MOST[needOf(name, axis, work)] ? " (missed)" : "");
  yield header("Game", "Ten times the", ...WORKS);
  for (const name of asked.length > 0 ? asked : Object.keys(GAMES)) {
    const measured = await measure(name);
    yield row(name, "", ...WORKS.map((work) => amount(work, measured.log[0][work])));
    for (const axis of AXES) {
      const [usual, grown] = measured[axis];
      const own = WORKS.map((work) => ({ name, axis, work, ratio: grown[work] / usual[work] }));
      // No log is there yet when a game loads.
      const bearing = own.filter(({ work }) => axis !== "log" || work !== "loading");
      cells.push(...bearing);
      yield row("", axis, ...own.map((cell) => bearing.includes(cell) ? show(cell) : ""));
    }
  }

  yield header("The worst game, at ten times the", ...AXES);
  for (const work of WORKS) {
    const worst = (axis: Axis): string =>
      (["flat", "linear"] as const).flatMap((need) => {
        const [cell] = cells
          .filter((it) => it.axis === axis && it.work === work)
          .filter(({ name }) => needOf(name, axis, work) === need)
          .sort((a, b) => b.ratio - a.ratio);
        return cell ? `${need}: ${show(cell)} ${cell.name}` : [];
      }).join("; ");
    yield row(work, ...AXES.map(worst));
  }
}
