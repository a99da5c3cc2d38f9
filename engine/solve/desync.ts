/** Other ways to the same world must come to the same hashes as playing straight through did. */
import type { Engine } from "../engine.ts";
import { messageOf } from "../sim/fault.ts";
import { World, type WorldOptions } from "../sim/world.ts";
import { type Defect, playBlind } from "./script.ts";
import type { Sitting } from "./sitting.ts";

/** Gives an engine in which no mod's code has run, as in a new process. */
export type Open = () => Promise<Engine>;

/** The beat after which a copy first differed. */
interface Parting {
  at: number;
  culprits: string[];
  failure?: string;
}

const QUIET = { log: true, onReport: undefined };

export async function findDesync(
  sitting: Sitting,
  start: WorldOptions,
  open: Open,
): Promise<Defect | undefined> {
  const { script, moments, world } = sitting;
  const copyAt = (at: number): World => new World(moments[at].checkpoint, QUIET);
  const defect = (way: string, { at, culprits, failure }: Parting): Defect => {
    const { plugins } = world.bundle.registry;
    const names = culprits.map((id) =>
      plugins.has(id)
        ? `${plugins.get(id)!.isMod ? "mod" : "plugin"} "${id}"`
        : "the world's tick or entity ids"
    );
    const how = failure === undefined
      ? `differs from straight play in the hash of ${names.join(", ")}`
      : `fails where straight play did not: ${failure}`;
    return {
      kind: "desync",
      culprits,
      message: `${way} ${how}`,
      script: script.slice(0, at + 1),
      replay: copyAt(at).replay(),
    };
  };

  const splits = script.flatMap(({ type }, at) => type === "split" ? at : []);
  const elsewhere = splits.length > 0 ? World.blank((await open()).bundle, QUIET) : undefined;
  // Latest first, so that state hidden in a mod cannot have been built up by the stretch before.
  for (const [i, at] of [...splits.entries()].reverse()) {
    const end = splits[i + 1] ?? script.length;
    const load = (): unknown => elsewhere!.load(copyAt(at).save());
    const loaded = follow(sitting, elsewhere!, at, end, load);
    if (loaded) return defect("a world that was saved and loaded", loaded);
    const forked = follow(sitting, copyAt(at).fork(), at, end);
    if (forked) return defect("a fork", forked);
  }

  try {
    await (await open()).replay(JSON.parse(JSON.stringify(world.replay())));
  } catch (error) {
    // A replay has only its last hash, so it takes another run to find where and in what.
    const again = World.blank((await open()).bundle, QUIET);
    again.reset(start);
    const vague = { at: script.length - 1, culprits: [], failure: messageOf(error) };
    return defect("the replay", follow(sitting, again, 0, script.length) ?? vague);
  }
}

function follow(
  { script, moments }: Sitting,
  copy: World,
  from: number,
  end: number,
  prepare?: () => unknown,
): Parting | undefined {
  for (let at = from; at < end; at++) {
    const beat = script[at];
    try {
      if (at === from) prepare?.();
      playBlind(copy, beat);
    } catch (error) {
      const culprits = beat.type === "act" ? [beat.move.method.split(".")[0]] : [];
      return { at, culprits, failure: messageOf(error) };
    }
    const [expected, found] = [moments[at].hashes, copy.hashes()];
    const culprits = Object.keys(expected).filter((id) => expected[id] !== found[id]);
    if (culprits.length > 0) return { at, culprits };
  }
}
