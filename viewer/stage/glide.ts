export interface Point {
  x: number;
  y: number;
}

type Step = Point & { secondsPerTile: number };

/** Tiles. A sprite that has further to go than this jumps. */
const FURTHEST = 4;
/** Seconds to wait before setting off, so that a next step that comes late is still in time. */
const LEAD = 0.05;
/** Seconds behind, beyond one step, that pass without hurrying. */
const SLACK = 0.1;
/** Seconds that a walk outlasts its last step, so that a pause does not flash the idle pose. */
const LINGER = 0.08;

/** A position that follows a sprite's steps at their own speed, round corners and not across. */
export class Glide implements Point {
  x: number;
  y: number;
  #path: Step[] = [];
  /** How long the latest step takes. A body's steps are a tick long, and far less than a tile. */
  #stepSeconds = 0;
  /** The moment that `x` and `y` describe. */
  #clock = 0;
  #arrived = -Infinity;

  constructor({ x, y }: Point) {
    this.x = x;
    this.y = y;
  }

  moveTo({ x, y }: Point, secondsPerTile: number | undefined, now: number): void {
    const last = this.#path.at(-1) ?? this;
    if (last.x === x && last.y === y) return;
    if (this.#path.length === 0) this.#clock = now + LEAD;
    this.#path.push({ x, y, secondsPerTile: secondsPerTile ?? 0 });
    const length = Math.hypot(x - last.x, y - last.y);
    this.#stepSeconds = Math.min(length, 1) * (secondsPerTile ?? 0);
    if (this.#stepSeconds > 0 && this.#left(() => 1) <= FURTHEST) return;
    this.#path = [];
    this.x = x;
    this.y = y;
  }

  advance(now: number): void {
    if (this.#path.length === 0 || now <= this.#clock) return;
    const behind = this.#left((step) => step.secondsPerTile) - this.#stepSeconds - SLACK;
    const hurry = 1 + Math.max(0, behind) / Math.max(this.#stepSeconds, SLACK);
    let seconds = (now - this.#clock) * hurry;
    this.#clock = now;
    while (this.#path.length > 0) {
      const next = this.#path[0];
      const needed = Math.hypot(next.x - this.x, next.y - this.y) * next.secondsPerTile;
      if (needed > seconds) {
        this.x += (next.x - this.x) * seconds / needed;
        this.y += (next.y - this.y) * seconds / needed;
        return;
      }
      seconds -= needed;
      this.x = next.x;
      this.y = next.y;
      this.#path.shift();
    }
    this.#arrived = now;
  }

  isWalking(now: number): boolean {
    return this.#path.length > 0 || now - this.#arrived < LINGER;
  }

  /** The tiles of the path that is left, each step's times its weight. */
  #left(weight: (step: Step) => number): number {
    return this.#path.reduce((sum, to, index) => {
      const from = this.#path[index - 1] ?? this;
      return sum + Math.hypot(to.x - from.x, to.y - from.y) * weight(to);
    }, 0);
  }
}
