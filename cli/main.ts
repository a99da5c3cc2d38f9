/** The command line, run from a checkout. */
import { checkout } from "./checkout.ts";
import { runProgram } from "./program.ts";

await runProgram(checkout());
