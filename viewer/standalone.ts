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

/** A packed game names its files after their contents, and its page says where they are. */
function fileFor(role: string, usual: string): string {
  return own(document.querySelector<HTMLLinkElement>(`link[rel=${role}]`)?.href ?? usual);
}

/** Waits for the game to be up, so that the download for later visits does not slow this one. */
function keepForOffline(): void {
  const script = document.querySelector<HTMLLinkElement>("link[rel=offline]")?.href;
  if (!script) return;
  new MutationObserver((_, observer) => {
    if (document.body.dataset.dressed === undefined) return;
    observer.disconnect();
    // Where there is no service worker, as over plain HTTP, the game plays online only.
    navigator.serviceWorker?.register(script).catch(console.warn);
  }).observe(document.body, { attributes: true });
}

const notice = Object.assign(document.createElement("p"), { className: "banner storage-notice" });
notice.dataset.kind = "warning";
notice.role = "alert";

function notify(text: string): void {
  if (notice.textContent === text) return;
  notice.textContent = text;
  if (text) document.body.append(notice);
  else notice.remove();
}

function openingOf(asked: URLSearchParams): Opening {
  const parcel = fileFor("game", "game.json");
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
    tools: asked.has("tools"),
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
  const worker = new Worker(fileFor("engine", "worker.js"), { type: "module" });
  startViewer(workerTransport(worker, opening, fail, notify));
  keepForOffline();
} catch (error) {
  fail((error as Error).message);
}
