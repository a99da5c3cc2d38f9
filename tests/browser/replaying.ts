import { join } from "node:path";
import { bundle } from "../../cli/checkout.ts";

const packed = ({ name, paths, read }) => ({
  name,
  files: paths.map((path) => [path, read(path).toBase64()]),
});

let code;

/** The hash that a replay comes to in a Worker of the page. */
export async function hashInWorker(page, game, mods, replay) {
  code ??= await bundle(join(import.meta.dirname, "replay_worker.ts"), "browser", false);
  return await page.evaluate(([code, message]) => {
    const url = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
    const worker = new Worker(url);
    worker.postMessage(message);
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message));
    });
  }, [code, { game: packed(game), mods: mods.map(packed), replay }]);
}
