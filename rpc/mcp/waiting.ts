/** How time passes for an agent in the default world. */
import { Refusal } from "../../engine/plugin/refusal.ts";
import { actorOf } from "../access.ts";
import { Caller } from "../caller.ts";
import { MAX_WAIT_SECONDS } from "./limits.ts";
import type { Seat } from "./seat.ts";

const WALKING = "player.walking";
const MAX_WALK_TICKS = 2000;
const POLL_MS = 10;
/** A clock that is this late with a tick has stopped. */
const STALL_MS = 1000;

export async function wait(seat: Seat, caller: Caller, ticks: number): Promise<void> {
  if (maySteer(seat)) return void await stepper(caller).call("world.step", { ticks });
  if (await watchClock(caller, ticks, () => true) > 0) return;
  throw new Refusal("The clock is stopped, and only an author may step a shared world.");
}

/** Lets time pass until the avatar has got to where a command sent it. */
export async function finishWalk(seat: Seat, caller: Caller): Promise<void> {
  const { host, access } = caller;
  const isWalking = (): boolean =>
    host.methods.has(WALKING) &&
    host.worlds.main.call(WALKING, {}, actorOf(access, host.worlds.main)) === true;
  if (!maySteer(seat)) return void await watchClock(caller, MAX_WALK_TICKS, isWalking);
  for (let left = MAX_WALK_TICKS; left > 0 && isWalking(); left--) {
    await stepper(caller).call("world.step");
  }
}

function maySteer({ ownsTime, access }: Seat): boolean {
  return ownsTime || access.role === "author";
}

function stepper({ host, access, signal }: Caller): Caller {
  return new Caller(host, { role: "author", actor: access.actor }, signal);
}

/** Gives how many ticks passed. */
async function watchClock(
  { host, signal }: Caller,
  ticks: number,
  goesOn: () => boolean,
): Promise<number> {
  const patience = STALL_MS + 1000 / host.worlds.main.bundle.game.tickRate;
  const began = performance.now();
  let [passed, tick, tickedAt] = [0, host.worlds.main.tick, began];
  while (passed < ticks && !signal.aborted && goesOn()) {
    await new Promise((resume) => setTimeout(resume, POLL_MS));
    const [now, reached] = [performance.now(), host.worlds.main.tick];
    // A load or a reset can turn the tick back.
    if (reached > tick) [passed, tickedAt] = [passed + reached - tick, now];
    tick = reached;
    if (now - tickedAt > patience || now - began > 1000 * MAX_WAIT_SECONDS) break;
  }
  return passed;
}
