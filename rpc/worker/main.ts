/** Runs in a page's Worker: the engine, its mods and a host, which the viewer reaches by messages. */
import { messageOf } from "../../engine/sim/fault.ts";
import { conductedAccess } from "../conductor.ts";
import { readMessage } from "../envelope.ts";
import type { Host } from "../host.ts";
import { Session } from "../session.ts";
import { open, type Page } from "./opening.ts";
import type { FromWorker, ToWorker } from "./site.ts";

/** With more messages than this unseen, the page is busy, and updates wait and merge. */
const MAX_UNSEEN = 3;

const scope = globalThis as unknown as {
  onmessage(event: MessageEvent<ToWorker>): void;
  postMessage(message: FromWorker): void;
};

const page: Page = { notify: (notice) => scope.postMessage({ notice }), onHidden: () => {} };

let host: Host | undefined;
let session: Session | undefined;
let unseen = 0;

function connect(host: Host): Session {
  const access = host.conductor
    ? conductedAccess(host)
    : { role: "author" as const, actor: host.engine.bundle.game.actors[0] };
  return new Session(host, access, {
    live: true,
    anyOrder: true,
    congested: () => unseen > MAX_UNSEEN || host.conductor?.isBehind === true,
    send(text): void {
      unseen++;
      scope.postMessage({ text });
    },
  });
}

scope.onmessage = async ({ data }) => {
  if ("seen" in data) unseen--;
  else if ("hidden" in data) page.onHidden();
  else if ("text" in data) session!.receive(readMessage(data.text));
  else if ("connect" in data) {
    session?.close();
    session = connect(host!);
  } else {
    try {
      host = await open(data.open, page);
      scope.postMessage({ ready: true });
    } catch (error) {
      scope.postMessage({ failure: messageOf(error) });
    }
  }
};
