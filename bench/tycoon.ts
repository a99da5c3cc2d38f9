/** A late-game company, sandboxed, beside real time. */
import { cpuTime, median, type Result } from "./measure.ts";
import { catchUp, lateGame, reportOf, tycoonEngine } from "./tycoon_play.ts";

const DAY = 86_400;
/** Ten months: short of when a rival would end a game that nobody is playing. */
const TICKS = 600;
const SECOND_US = 1e6;

function timed(rounds: number, work: () => void): number {
  return median(Array.from({ length: rounds }, () => cpuTime(work)));
}

export default async function* tycoon(): AsyncGenerator<Result> {
  const late = lateGame(await tycoonEngine(false));
  const { age } = reportOf(late);
  const lived = (ticks: number, advance: (world: typeof late) => void) => (): void => {
    const world = late.fork();
    advance(world);
    if (reportOf(world).age !== age + ticks) throw new Error("the company stood still");
  };
  yield {
    name: "A late tycoon's tick / a second",
    ours_us: timed(15, lived(TICKS, (world) => world.step(TICKS))) / TICKS,
    peer_us: SECOND_US,
    target: 1 / 2000,
  };
  yield {
    name: "Its catch-up on a day away / a day",
    ours_us: timed(3, lived(DAY, (world) => catchUp(world, DAY))),
    peer_us: DAY * SECOND_US,
    target: 1 / 20_000,
  };
}
