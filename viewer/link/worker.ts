import type { FromWorker, Opening, ToWorker } from "../../rpc/worker/site.ts";
import type { Listener, Transport } from "./transport.ts";

/** Reaches an engine in a Worker. If it cannot open its game, `onFailure` is told why. */
export function workerTransport(
  worker: Worker,
  opening: Opening,
  onFailure: (reason: string) => void,
  onNotice: (notice: string) => void,
): Transport {
  const post = (message: ToWorker): void => worker.postMessage(message);
  const ready = Promise.withResolvers<void>();
  let current: Listener | undefined;
  worker.onerror = () => onFailure("The game's code cannot be loaded.");
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if ("failure" in data) return onFailure(data.failure);
    if ("notice" in data) return onNotice(data.notice);
    if ("ready" in data) {
      worker.onerror = null;
      return ready.resolve();
    }
    post({ seen: true });
    current?.received(JSON.parse(data.text));
  };
  post({ open: opening });
  document.addEventListener("visibilitychange", () => document.hidden && post({ hidden: true }));

  return (listener) => {
    ready.promise.then(() => {
      current = listener;
      post({ connect: true });
      listener.opened();
    });
    return {
      send: (message) => post({ text: JSON.stringify(message) }),
      close() {
        current = undefined;
        queueMicrotask(() => listener.closed("lost"));
      },
    };
  };
}
