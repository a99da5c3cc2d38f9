/** The page that brings its own engine, in a Worker: alone, in a match, or showing a replay. */
import type { Opening } from "../rpc/worker/site.ts";
import { showObstacle } from "./hud/hud.tsx";
import { workerTransport } from "./link/worker.ts";
import { startViewer } from "./viewer.ts";

// Pasting an address that differs only after its # does not load the page again by itself.
addEventListener("hashchange", () => location.reload());

/** A link must not make the page send its cookies, or its player, to another site. */
function own(address: string): string {
  const url = new URL(address, location.href);
  if (url.origin === location.origin) return url.href;
  throw new Error(`${url.href} is on another site.`);
}

function openingOf(asked: URLSearchParams): Opening {
  const parcel = own("game.json");
  const [invite, replay, name, seed, options] = ["match", "replay", "name", "seed", "options"]
    .map((key) => asked.get(key) || undefined);
  if (replay) return { parcel, mode: "replay", replay: own(replay) };
  if (invite) {
    return { parcel, mode: "match", invite: own(invite), name, spectate: asked.has("spectate") };
  }
  return {
    parcel,
    mode: "alone",
    seed: seed === undefined ? undefined : Number(seed),
    options: options && JSON.parse(options),
  };
}

function fail(reason: string): void {
  document.body.dataset.state = "refused";
  const hud = document.getElementById("hud")!;
  // The viewer may yet draw in its own element.
  const element = hud.cloneNode() as HTMLElement;
  hud.replaceWith(element);
  showObstacle(
    element,
    "This game cannot be opened",
    reason,
  );
}

try {
  const opening = openingOf(new URLSearchParams(location.hash.slice(1)));
  startViewer(workerTransport(new Worker("worker.js", { type: "module" }), opening, fail));
} catch (error) {
  fail((error as Error).message);
}
