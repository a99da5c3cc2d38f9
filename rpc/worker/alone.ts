import type { Engine } from "../../engine/engine.ts";
import { Unreadable } from "../../engine/save/format.ts";
import { Autosave } from "../autosave.ts";
import { Clock } from "../clock.ts";
import { Host, type HostOptions } from "../host.ts";
import { keepScores } from "../scores.ts";
import type { Page } from "./opening.ts";
import type { Opening } from "./site.ts";

const SLOT = "autosave";

/** A host for one player and no server. It goes on from the autosave unless a start is asked for. */
export function hostAlone(
  engine: Engine,
  { seed, options, tools = false }: Extract<Opening, { mode: "alone" }>,
  given: Pick<HostOptions, "storage" | "library" | "onError">,
  page: Page,
): Host {
  const luck = crypto.getRandomValues(new Uint32Array(1))[0];
  const world = engine.createWorld({ seed: seed ?? luck, options });
  const host = new Host({ ...given, engine, world, options, tools });
  const { audience, timeline } = host;
  audience.title = audience.paces = true;
  // A start that is asked for is another game, and must not be saved over the usual one.
  const slot = host.autosaveSlot = seed === undefined && !options ? resume(host) : `${SLOT}-custom`;
  timeline.record();
  keepScores(host);
  const clock = new Clock(world, given.onError);
  const autosave = new Autosave(host, slot, () => clock.mark());
  page.onHidden = () => autosave.flush();
  host.watchers.add(() => {
    if (timeline.paused) clock.run(false, "frozen");
    else clock.run(audience.wantsTime, audience.size > 0 ? "present" : "absent");
    if (!audience.wantsTime) autosave.flush();
  });
  return host;
}

/** Gives the slot to go on in. An autosave that cannot be loaded is left, and the next one used. */
function resume(host: Host): string {
  for (let number = 1;; number++) {
    const slot = number === 1 ? SLOT : `${SLOT}-${number}`;
    if (!host.saves.list().includes(slot)) return slot;
    try {
      host.differences.push(...host.saves.load(slot, host.worlds.main));
      return slot;
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      host.differences.push(`"${slot}" cannot be loaded, and is left as it is (${error.reason})`);
    }
  }
}
