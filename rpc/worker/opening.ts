import { Findings } from "../../engine/content/problem.ts";
import { readGameManifest } from "../../engine/game/manifest.ts";
import { Refusal } from "../../engine/plugin/refusal.ts";
import { HubClient } from "../cloud/client.ts";
import type { Host } from "../host.ts";
import { MatchClient } from "../lockstep/client.ts";
import { hostOfMatch, hostOfReplay } from "../lockstep/hosting.ts";
import { acceptInvite } from "../lockstep/invite.ts";
import { hostAlone } from "./alone.ts";
import { BrowserStorage, openDatabase } from "./browser_storage.ts";
import { openCloud } from "./cloud.ts";
import type { Database } from "./database.ts";
import { filesOf, type Parcel } from "./parcel.ts";
import { RemoteFiles } from "./remote_files.ts";
import { libraryOf, loadFirst } from "./shelf.ts";
import type { Opening } from "./site.ts";

/** The Worker's dealings with its page, beside JSON-RPC. */
export interface Page {
  notify(notice: string): void;
  onHidden(): void;
}

const WAITING = "This game is open in another tab. It starts here when that one is closed.";
const ADVICE = "Progress is not being saved: to keep it, export it from the menu.";

const onError = (error: unknown): void => console.error(error);

/** Fetches a game, loads it, and makes the host that a page has asked for. */
export async function open(opening: Opening, page: Page): Promise<Host> {
  const parcel = await fetchJson(opening.parcel, "game") as Parcel;
  const remote = new RemoteFiles(opening.parcel);
  if (opening.mode === "alone") {
    const [id, { origin }] = [idOf(parcel), new URL(opening.parcel)];
    const named = (name: string): Promise<Database> =>
      openDatabase(name, () => page.notify(WAITING));
    const cloud = parcel.hub ? await openCloud(new HubClient(origin, id), named, page) : undefined;
    const database = cloud?.database ?? await named(id);
    database.onOutcome = (failure) => page.notify(failure ? `${failure} ${ADVICE}` : "");
    database.onOutcome(database.unusable && "This browser lets the game store nothing.");
    const library = libraryOf(parcel, remote, database);
    const troubles = await loadFirst(library, parcel);
    const storage = new BrowserStorage(database);
    const host = hostAlone(library.edition!.engine, opening, { storage, library, onError }, page);
    host.differences.unshift(...troubles);
    cloud?.serve(host);
    return host;
  }
  const { engine } = await libraryOf(parcel, remote).load();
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

function idOf(parcel: Parcel): string {
  const findings = new Findings();
  const manifest = readGameManifest(filesOf(parcel).game, findings);
  findings.throwIfAny();
  return manifest!.value.id;
}
