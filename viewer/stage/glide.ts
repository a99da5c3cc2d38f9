export interface Point {
  x: number;
  y: number;
}

/** Tiles. A sprite that has further to go than this jumps. */
const FURTHEST = 4;
/** Seconds to wait before setting off, so that a next step that comes late is still in time. */
const LEAD = 0.05;
/** Seconds behind, beyond one step, that pass without hurrying. */
const SLACK = 0.1;
/** Seconds that a walk outlasts its last step, so that a pause does not flash the idle pose. */
const LINGER = 0.08;

/** A position that follows a sprite's steps at constant speed, round corners and not across. */
export class Glide implements Point {
  x: number;
  y: number;
  #path: Point[] = [];
  #secondsPerTile = 0;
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
    this.#path.push({ x, y });
    this.#secondsPerTile = secondsPerTile ?? 0;
    if (this.#secondsPerTile > 0 && this.#tilesLeft() <= FURTHEST) return;
    this.#path = [];
    this.x = x;
    this.y = y;
  }

  advance(now: number): void {
    if (this.#path.length === 0 || now <= this.#clock) return;
    const tilesBehind = this.#tilesLeft() - 1 - SLACK / this.#secondsPerTile;
    let tiles = (now - this.#clock) / this.#secondsPerTile * (1 + Math.max(0, tilesBehind));
    this.#clock = now;
    while (this.#path.length > 0) {
      const next = this.#path[0];
      const distance = Math.hypot(next.x - this.x, next.y - this.y);
      if (distance > tiles) {
        this.x += (next.x - this.x) * tiles / distance;
        this.y += (next.y - this.y) * tiles / distance;
        return;
      }
      tiles -= distance;
      this.x = next.x;
      this.y = next.y;
      this.#path.shift();
    }
    this.#arrived = now;
  }

  isWalking(now: number): boolean {
    return this.#path.length > 0 || now - this.#arrived < LINGER;
  }

  #tilesLeft(): number {
    return this.#path.reduce((sum, to, index) => {
      const from = this.#path[index - 1] ?? this;
      return sum + Math.hypot(to.x - from.x, to.y - from.y);
    }, 0);
  }
}
