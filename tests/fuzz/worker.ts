/** Runs cases, and says which is next so that a hang can be named. */
import process from "node:process";
import * as content from "./content.ts";
import * as lockstep from "./lockstep.ts";
import { Dice } from "./mutation.ts";
import * as stored from "./stored.ts";
import * as texts from "./texts.ts";
import { isClearRefusal } from "./verdict.ts";

const TARGETS = { ...texts, ...content, ...stored, ...lockstep };
/** Of CPU time, which a loaded machine does not stretch. */
const SLOW_SECONDS = 3;

let stray;
addEventListener("error", (event) => (event.preventDefault(), stray = event.error));
addEventListener("unhandledrejection", (event) => (event.preventDefault(), stray = event.reason));

function secondsSince(start) {
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

onmessage = async ({ data: { name, from, cases, games } }) => {
  const { make, run, refusals } = await TARGETS[name]({ games });
  const tally = { taken: 0, refused: 0, faults: [] };
  const began = process.cpuUsage();
  for (let seed = from; seed < from + cases; seed++) {
    postMessage({ seed });
    const input = make(new Dice(seed));
    const fault = (what) => tally.faults.push({ seed, what, input: JSON.stringify(input) });
    const start = process.cpuUsage();
    try {
      await run(input);
      tally.taken++;
    } catch (error) {
      if (isClearRefusal(error, refusals)) tally.refused++;
      else {fault(
          error.cause?.stack
            ? `${error.message}\n${error.cause.stack}`
            : error.stack ?? error.message,
        );}
    }
    if (stray) fault(`Uncaught ${stray.stack}`);
    stray = undefined;
    if (secondsSince(start) > SLOW_SECONDS) fault(`It took over ${SLOW_SECONDS} seconds.`);
  }
  postMessage({ tally: { ...tally, seconds: secondsSince(began) } });
};
