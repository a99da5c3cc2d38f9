/** How many cases of each target make a quick run. Case N is the same in every run. */
export const QUICK = {
  conditions: 500,
  typed: 100,
  levels: 200,
  layouts: 200,
  music: 200,
  fonts: 100,
  strokes: 200,
  fractions: 50,
  entries: 20,
  saves: 40,
  snapshots: 40,
  replays: 40,
  toRelay: 10,
  fromRelay: 10,
};

const HANG_MS = 60_000;

/** Runs targets in a Worker, which can be stopped even in an endless loop. */
export class Fuzzer {
  #worker;

  run(job) {
    const worker = this.#worker ??= new Worker(import.meta.resolve("./worker.ts"), {
      type: "module",
    });
    const { promise, resolve, reject } = Promise.withResolvers();
    let timer;
    worker.onerror = (event) => (event.preventDefault(), reject(new Error(event.message)));
    worker.onmessage = ({ data: { seed, tally } }) => {
      clearTimeout(timer);
      if (tally) return resolve(tally);
      timer = setTimeout(() => {
        this[Symbol.dispose]();
        reject(new Error(`${job.name}: case ${seed} hangs.`));
      }, HANG_MS);
    };
    worker.postMessage(job);
    return promise.finally(() => clearTimeout(timer));
  }

  [Symbol.dispose]() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
