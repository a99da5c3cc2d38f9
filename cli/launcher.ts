/** The confined worker's line to the thread that launched it. */
import type { FromWorker, Job, ToWorker } from "./job.ts";

const scope = globalThis as unknown as {
  onmessage(event: MessageEvent<ToWorker>): void;
  postMessage(message: FromWorker): void;
};

const stop = Promise.withResolvers<void>();

/** Settles when the user asks the process to end. */
export const stopped: Promise<void> = stop.promise;

export function onJob(run: (job: Job) => void): void {
  scope.onmessage = ({ data }) => "job" in data ? run(data.job) : stop.resolve();
}

export function post(message: FromWorker): void {
  scope.postMessage(message);
}
