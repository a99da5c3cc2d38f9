/** After a longer stall the lost time is let go, rather than made up in a burst. */
const MAX_LATE_BEATS = 5;

/** Calls `beat` every `period` milliseconds, with no drift. Returns a function that stops it. */
export function startMetronome(period: number, beat: () => void): () => void {
  let due = performance.now() + period;
  let timer = setTimeout(strike, period);
  function strike(): void {
    const now = performance.now();
    due = Math.max(due, now - MAX_LATE_BEATS * period) + period;
    timer = setTimeout(strike, Math.max(0, due - now));
    beat();
  }
  return () => clearTimeout(timer);
}
