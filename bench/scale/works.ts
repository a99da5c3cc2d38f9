/** The work that is timed on each version of a game. */
import { createEngine, type Engine, type Folder, type World } from "../../mod.ts";
import { cpuNow, cpuTime } from "../measure.ts";
import type { Draft } from "./draft.ts";
import type { Subject } from "./games.ts";

/** One version of a game, played to the moment at which it is measured. */
export interface Version {
  subject: Subject;
  draft: Draft;
  engine: Engine;
  world: World;
}

/** However many commands there are, so many ticks pass among them. */
const PLAYED_TICKS = 44;
/** Long enough for timers and the slower systems to have their share. */
const TICKS = 60;
const COMMANDS = 20;

function played(world: World, subject: Subject, commands: number): void {
  for (let i = 0; i < commands; i++) {
    subject.command(world, i % 2 === 0);
    if (i % (commands / PLAYED_TICKS) === 0) world.step();
  }
}

async function started(game: Folder, { options }: Draft): Promise<[Engine, World]> {
  const engine = await createEngine({ game });
  return [engine, engine.createWorld({ seed: 1, options })];
}

async function awaitedTime(work: () => Promise<unknown>): Promise<number> {
  const start = cpuNow();
  await work();
  return cpuNow() - start;
}

export async function versionOf(
  subject: Subject,
  draft: Draft,
  commands: number,
): Promise<Version> {
  const [engine, world] = await started(draft.folder(), draft);
  subject.begin?.(world);
  played(world, subject, commands);
  if (world.status().outcome !== null) throw new Error(`${draft.name} ended too soon`);
  world.hash();
  return { subject, draft, engine, world };
}

/** Each time on a world that has just changed, so that nothing remembered can answer. */
const afterCommand = (work: (world: World) => unknown) => ({ subject, world }: Version): number => {
  const fork = world.fork();
  subject.command(fork, true);
  return cpuTime(() => work(fork));
};

/** Each gives microseconds of CPU time. */
export const TIMED = {
  loading({ draft }): Promise<number> {
    const game = draft.folder();
    return awaitedTime(() => started(game, draft));
  },
  tick({ world }): number {
    const fork = world.fork();
    return cpuTime(() => fork.step(TICKS)) / TICKS;
  },
  command({ subject, world }): number {
    const fork = world.fork();
    return cpuTime(() => {
      for (let i = 0; i < COMMANDS; i++) subject.command(fork, i % 2 === 0);
    }) / COMMANDS;
  },
  actions: afterCommand((world) => world.actions()),
  scene: afterCommand((world) => world.scene()),
  hash: afterCommand((world) => world.hash()),
  fork: ({ subject, world }) => cpuTime(() => subject.command(world.fork(), true)),
  save: afterCommand((world) => world.save()),
  open({ world }): number {
    const text = world.save();
    return cpuTime(() => world.fork().load(text));
  },
  replay({ engine, world }): Promise<number> {
    const replay = world.replay();
    return awaitedTime(() => engine.replay(replay));
  },
} satisfies Record<string, (version: Version) => number | Promise<number>>;

export type Work = keyof typeof TIMED | "memory";
