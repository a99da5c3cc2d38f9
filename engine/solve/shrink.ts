import type { Beat, Defect, Script } from "./script.ts";

/** Counted rather than timed, so that a defect shrinks to the same script everywhere. */
const MAX_TRIALS = 300;
const MAX_TICKS = 200_000;

/** The shortest script that can be found, by leaving things out, to show a defect of this sort. */
export async function shrink(
  first: Defect,
  trial: (script: Script) => Promise<Defect | undefined>,
): Promise<Defect> {
  let best = first;
  let [trials, ticks] = [0, 0];
  const improves = async (script: Script): Promise<boolean> => {
    if (trials++ >= MAX_TRIALS || ticks >= MAX_TICKS) return false;
    ticks += ticksIn(script);
    const found = await trial(joinWaits(script));
    if (!found || !alike(found, first)) return false;
    best = found;
    return true;
  };

  // Many defects need only time, and any that needs actions needs few of them.
  for (const spared of ["split", "act"]) {
    const rest = best.script.filter(({ type }) => type !== spared);
    if (rest.length < best.script.length) await improves(rest);
  }
  for (let before = Infinity; size(best.script) < before;) {
    before = size(best.script);
    for (let span = Math.ceil(best.script.length / 2); span > 0; span >>= 1) {
      for (let at = 0; at < best.script.length;) {
        const stretch = best.script.slice(at, at + span);
        const waits = stretch.filter(({ type }) => type === "wait");
        if (await improves(best.script.toSpliced(at, span))) continue;
        const mixed = waits.length > 0 && waits.length < stretch.length;
        if (!mixed || !await improves(best.script.toSpliced(at, span, ...waits))) at += span;
      }
    }
    for (let at = 0; at < best.script.length; at++) {
      for (let cut = ticksIn([best.script[at]]) >> 1; cut > 0;) {
        const beat: Beat | undefined = best.script[at];
        const shorter = beat?.type === "wait" && beat.ticks > cut &&
          await improves(best.script.with(at, { ...beat, ticks: beat.ticks - cut }));
        if (!shorter) cut >>= 1;
      }
    }
  }
  return best;
}

function alike(found: Defect, first: Defect): boolean {
  return found.kind === first.kind &&
    (first.culprits.length === 0 || found.culprits.some((id) => first.culprits.includes(id)));
}

function ticksIn(script: Script): number {
  return script.reduce((sum, beat) => sum + (beat.type === "wait" ? beat.ticks : 0), 0);
}

function size(script: Script): number {
  return script.length + ticksIn(script);
}

function joinWaits(script: Script): Script {
  const joined: Beat[] = [];
  for (const beat of script) {
    const last = joined.at(-1);
    if (beat.type === "wait" && last?.type === "wait" && last.actor === beat.actor) {
      joined[joined.length - 1] = { ...beat, ticks: last.ticks + beat.ticks };
    } else joined.push(beat);
  }
  return joined;
}
