/** The thread in which replays are re-run. */
import process from "node:process";
import { parentPort } from "node:worker_threads";
import { Engine } from "../../engine/engine.ts";
import { PLUGINS } from "../../plugins/mod.ts";
import { filesOf, type Parcel } from "../../rpc/worker/parcel.ts";
import { type Claim, verify } from "./verify.ts";

export interface Case extends Claim {
  game: string;
  parcel: Parcel;
}

// `yaml` looks here for debug switches, and may not see the real one.
process.env = {};

let loaded: { game: string; engine: Engine } | undefined;

parentPort!.on("message", async ({ game, parcel, ...claim }: Case) => {
  if (loaded?.game !== game) {
    loaded = { game, engine: await Engine.load({ ...filesOf(parcel), catalogue: PLUGINS }) };
  }
  parentPort!.postMessage(await verify(loaded.engine, claim));
});
