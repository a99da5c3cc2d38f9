/** One figure: our time beside a peer's, from the same run. */
export interface Result {
  name: string;
  ours_us: number;
  peer_us: number;
  /** What `ours_us / peer_us` may be at most; without one the ratio is only reported. */
  target?: number;
}

const ROUNDS = 15;
const ROUND_MS = 40;

/** Microseconds a call, over one round. Calls go in growing batches, to read the clock less. */
function round(work: () => unknown): number {
  const start = performance.now();
  let calls = 0;
  for (let batch = 1; performance.now() - start < ROUND_MS; batch = Math.min(batch * 2, 256)) {
    for (let i = 0; i < batch; i++) work();
    calls += batch;
  }
  return (performance.now() - start) * 1000 / calls;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Rounds alternate, so that a busy moment on the machine falls on both sides alike. */
export function compare(
  name: string,
  ours: () => unknown,
  peer: () => unknown,
  target?: number,
): Result {
  const warmUp = 4;
  const rounds = Array.from({ length: warmUp + ROUNDS }, () => [round(ours), round(peer)])
    .slice(warmUp);
  const [ours_us, peer_us] = [0, 1].map((side) => median(rounds.map((times) => times[side])));
  return { name, ours_us, peer_us, target };
}

/** Microseconds of this process's CPU time, which a busy machine disturbs less than the clock. */
export function cpuNow(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

export function cpuTime(work: () => unknown): number {
  const start = cpuNow();
  work();
  return cpuNow() - start;
}

/** Bytes that are still held after collecting: in the heap, and in array buffers. */
export async function held(): Promise<{ heap: number; external: number }> {
  const { gc } = globalThis as { gc?: () => void };
  if (!gc) throw new Error("measuring memory needs --v8-flags=--expose-gc");
  // What weak references kept goes only once the task that used them has ended.
  for (let i = 0; i < 2; i++) await new Promise((resume) => setTimeout(() => resume(gc())));
  const { heapUsed, external } = process.memoryUsage();
  return { heap: heapUsed, external };
}

export const row = (...cells: unknown[]): string => `| ${cells.join(" | ")} |`;

export const header = (...cells: string[]): string =>
  `\n${row(...cells)}\n${"|---".repeat(cells.length)}|`;
