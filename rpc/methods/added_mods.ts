import { Findings, show } from "../../engine/content/problem.ts";
import { readZip } from "../../engine/content/zip.ts";
import { readPackage } from "../../engine/mods/manifest.ts";
import { Refusal } from "../../engine/plugin/refusal.ts";
import { t } from "../../engine/plugin/schema.ts";
import { messageOf } from "../../engine/sim/fault.ts";
import type { Host } from "../host.ts";
import type { AddedMods } from "../library.ts";
import { MAX_ZIP_BYTES } from "../limits.ts";
import { awaited, type Call, defineMethod, type Method } from "../method.ts";

const ID = t.object({ id: t.string() });

export const ADDED_MOD_METHODS: Record<string, Method> = {
  "mod.add": defineMethod({
    description: "In a browser: keeps a mod's zip and loads it. If refused, it changes nothing.",
    kind: "command",
    role: "author",
    params: {
      name: t.string({ default: "mod.zip", description: "What errors call the file." }),
      base64: t.string({ description: `At most ${MAX_ZIP_BYTES} bytes when decoded.` }),
    },
    result: ID,
    run(call, { name, base64 }) {
      const { zips } = addedIn(call.host);
      const { id, zip } = opened(name, base64);
      if (!zips.has(id) && call.host.reloader!.library.found.some((mod) => mod.id === id)) {
        throw new Refusal(`The game comes with a mod ${show(id)} already.`);
      }
      return awaited(replace(call, id, zip));
    },
  }),

  "mod.remove": defineMethod({
    description: "Drops a zip that mod.add kept. The world keeps the mod's things aside.",
    kind: "command",
    role: "author",
    params: { id: t.string() },
    result: ID,
    run(call, { id }) {
      if (addedIn(call.host).zips.has(id)) return awaited(replace(call, id, undefined));
      throw new Refusal(`No mod ${show(id)} has been added. The game's own can be switched off.`);
    },
  }),
};

function addedIn({ reloader }: Host): AddedMods {
  const added = reloader?.library.shelf.added;
  if (added) return added;
  throw new Refusal("This host takes its mods from folders. Put the zip in one of them.");
}

function opened(name: string, base64: string): { id: string; zip: Uint8Array } {
  try {
    if (base64.length > Math.ceil(MAX_ZIP_BYTES / 3) * 4) {
      throw new Error(`${name}: a mod's zip may have at most ${MAX_ZIP_BYTES} bytes.`);
    }
    const zip = Uint8Array.fromBase64(base64);
    const findings = new Findings();
    const found = readPackage(readZip(name, zip), findings);
    findings.throwIfAny();
    return { id: found!.manifest.id, zip };
  } catch (error) {
    throw new Refusal(messageOf(error));
  }
}

/** Only what has loaded is kept, and what cannot be kept is unloaded again. */
async function replace(
  { host, world }: Call,
  id: string,
  zip: Uint8Array | undefined,
): Promise<{ id: string }> {
  const { zips, keep } = addedIn(host);
  const reloader = host.reloader!;
  const [was, { choices }] = [zips.get(id), reloader.library];
  const put = (bytes: typeof zip): unknown => bytes ? zips.set(id, bytes) : zips.delete(id);
  const disabled = choices.disabled?.filter((other) => other !== id);
  let isLoaded = false;
  put(zip);
  try {
    await reloader.configure(world, (now) => ({ ...now, ...disabled && { disabled } }));
    isLoaded = true;
    await keep(id, zip);
    return { id };
  } catch (error) {
    put(was);
    if (isLoaded) await reloader.configure(world, () => choices).catch(() => {});
    else reloader.library.survey();
    throw error;
  }
}
