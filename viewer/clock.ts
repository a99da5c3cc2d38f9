/** Time in milliseconds. */
export interface Clock {
  now(): number;
  /** Returns a function that cancels the timer. */
  after(delay: number, run: () => void): () => void;
}

export const realClock: Clock = {
  now: () => performance.now(),
  after(delay, run) {
    const timer = setTimeout(run, delay);
    return () => clearTimeout(timer);
  },
};
