/** One file, so that one database serves them all. `deno task test:postgres` runs it too. */
import "./account_cases.ts";
import "./match_cases.ts";
import "./ranking_cases.ts";
import "./save_cases.ts";
import "./server_cases.ts";
import "./sweep_cases.ts";
import "./sync_cases.ts";
import { served } from "./shared.ts";

Deno.test("the hub stops, having met no error of its own", () => served[Symbol.asyncDispose]());
