import { Refusal } from "../../engine/plugin/refusal.ts";
import { PLUGINS } from "../../plugins/mod.ts";
import type { Host } from "../host.ts";
import { Library } from "../library.ts";
import { MatchClient } from "../lockstep/client.ts";
import { hostOfMatch, hostOfReplay } from "../lockstep/hosting.ts";
import { acceptInvite } from "../lockstep/invite.ts";
import type { Storage } from "../saves.ts";
import { hostAlone } from "./alone.ts";
import { filesOf, type Parcel } from "./parcel.ts";
import type { Opening } from "./site.ts";

/** Where a game's saves are kept, by its id. It is read and written at once, so it loads first. */
export type OpenStorage = (game: string) => Storage | Promise<Storage>;

const onError = (error: unknown): void => console.error(error);

/** Fetches a game, loads it, and makes the host that a page has asked for. */
export async function open(opening: Opening, openStorage: OpenStorage): Promise<Host> {
  const { choices = {}, ...files } = filesOf(await fetchJson(opening.parcel, "game") as Parcel);
  const library = new Library({
    scan: () => ({ ...files, catalogue: PLUGINS }),
    readChoices: () => choices,
    tell: (line) => console.warn(line),
  });
  const { engine } = library.edition = await library.load();
  if (opening.mode === "alone") {
    const storage = await openStorage(engine.bundle.game.id);
    return hostAlone(engine, opening, { storage, library, onError });
  }
  if (opening.mode === "replay") {
    return hostOfReplay(engine, await fetchJson(opening.replay, "replay"), onError);
  }
  const { socket } = await acceptInvite(opening.invite, opening);
  return hostOfMatch(
    engine,
    await MatchClient.join(engine.bundle, () => new WebSocket(socket)),
    onError,
  );
}

async function fetchJson(address: string, what: string): Promise<unknown> {
  const response = await fetch(address);
  if (response.ok) return await response.json();
  throw new Refusal(`The ${what} cannot be fetched: the server answered ${response.status}.`);
}
