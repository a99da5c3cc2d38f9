import { deepEqual, equal, match, rejects } from "node:assert/strict";
import { zipSync } from "fflate";
import { gameTemplate } from "../../cli/templates/game.ts";
import { folderOf } from "../../mod.ts";
import { Host } from "../../rpc/host.ts";
import { MAX_ZIP_BYTES } from "../../rpc/limits.ts";
import { MemoryStorage } from "../../rpc/memory_storage.ts";
import { parcelOf } from "../../rpc/worker/parcel.ts";
import { libraryOf, loadFirst } from "../../rpc/worker/shelf.ts";
import { mod } from "../support/games.ts";

const zipOf = ({ paths, read }) => zipSync(Object.fromEntries(paths.map((it) => [it, read(it)])));

/** A visit to a site, in a browser that has these records and refuses to store more mods. */
async function visit(records) {
  const database = {
    keys: (prefix) => Object.keys(records).map((key) => key.slice(prefix.length)),
    get: (key) => records[key] && { value: records[key] },
    set: (key) => key.startsWith("mod/") ? Promise.reject(new Error("full")) : Promise.resolve(),
  };
  const parcel = parcelOf({ game: folderOf("yard", gameTemplate("yard")) });
  const library = libraryOf(parcel, undefined, database);
  library.shelf.tell = () => {};
  const troubles = await loadFirst(library, parcel);
  const { engine } = library.edition;
  const world = engine.createWorld();
  const host = new Host({ engine, world, library, storage: new MemoryStorage(), onError() {} });
  async function call(method, params) {
    const { slices } = host.methods.get(method).run({ host, world }, params, method);
    for (const waiting of slices) await waiting;
  }
  return { troubles, world, library, call };
}

Deno.test("an added mod that a new release does not suit is left off, and the game opens", async () => {
  const old = mod("old", "{}", { manifest: 'requires: { yard: "<0.1.0" }' });
  const { troubles, world, library } = await visit({ "mod/old": zipOf(old) });
  match(troubles.join(), /your mods are off.*old/s);
  deepEqual([world.call("mod.list"), library.found.map(({ id }) => id)], [[], ["old"]]);
});

Deno.test("a zip that cannot be stored, is too large or is no zip leaves the game as it was", async () => {
  const { world, library, call } = await visit({});
  await rejects(call("mod.add", { base64: zipOf(mod("extra", "{}")).toBase64() }), /full/);
  await rejects(
    call("mod.add", { base64: new Uint8Array(MAX_ZIP_BYTES + 3).toBase64() }),
    /at most/,
  );
  await rejects(call("mod.add", { name: "a.zip", base64: "AAAA" }), /a\.zip: /);
  deepEqual(world.call("mod.list"), []);
  equal(library.found.length, 0);
});
