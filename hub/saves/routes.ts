import { type Context, Hono } from "hono";
import { isSlot } from "../../rpc/saves.ts";
import { signedIn } from "../accounts/identity.ts";
import { addressOf } from "../http/guards.ts";
import { refuse, textOf } from "../http/input.ts";
import type { Hub } from "../hub.ts";
import { type Address, deleteSave, listSaves, readSave, writeSave } from "./store.ts";

const SAVE_PATH = "/saves/:game/:slot";

/** A game that the hub does not serve may keep saves here too. */
function named(c: Context, part: "game" | "slot"): string {
  const name = c.req.param(part)!;
  if (isSlot(name)) return name.toLowerCase();
  refuse(400, `${part}: expected up to 64 letters, digits, - and _, found "${name.slice(0, 80)}".`);
}

const baseOf = (c: Context): string | undefined => c.req.header("if-match")?.replaceAll('"', "");

export function saveRoutes(hub: Hub): Hono {
  const app = new Hono();
  const placeOf = async (c: Context): Promise<Address> => ({
    userId: (await signedIn(hub, c)).id,
    game: named(c, "game"),
    slot: named(c, "slot"),
  });

  app.get("/saves/:game?", async (c) => {
    const { id } = await signedIn(hub, c);
    return c.json(await listSaves(hub.db, id, c.req.param("game") && named(c, "game")));
  });

  app.get(SAVE_PATH, async (c) => {
    const { game, slot, text, revision } = await readSave(hub.db, await placeOf(c));
    return c.text(text, 200, {
      etag: `"${revision}"`,
      "content-disposition": `attachment; filename="${game}-${slot}.json"`,
    });
  });

  app.put(SAVE_PATH, async (c) => {
    const place = await placeOf(c);
    const text = await textOf(c);
    if (!text) refuse(400, "Expected the text of a save, found nothing.");
    await hub.rates.spend("uploadedBytes", addressOf(hub, c), text.length);
    return c.json(await writeSave(hub, place, text, baseOf(c)));
  });

  app.delete(SAVE_PATH, async (c) => {
    await deleteSave(hub.db, await placeOf(c), baseOf(c));
    return c.body(null, 204);
  });

  return app;
}
