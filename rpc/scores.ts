import { validate } from "../engine/content/validate.ts";
import { Refusal } from "../engine/plugin/refusal.ts";
import { t } from "../engine/plugin/schema.ts";
import type { Score } from "../engine/scene/dashboard.ts";
import type { Scene } from "../engine/scene/scene.ts";
import { everyWidget } from "../engine/scene/walk.ts";
import type { Ranked } from "./cloud/ranked.ts";
import { withRanked } from "./cloud/ranked_view.ts";
import type { Host } from "./host.ts";
import type { Storage } from "./saves.ts";

const MAX_SCORES = 100;

export const SCORES = t.list(
  t.object({
    name: t.string(),
    score: t.number(),
    note: t.string(),
    outcome: t.optional(t.enum(["won", "lost"])),
    seconds: t.number({ description: "Of game time." }),
    date: t.integer({ minimum: 0, maximum: 8.64e15, description: "Milliseconds since 1970." }),
    seed: t.integer(),
    verified: t.boolean(),
  }),
  { maxItems: MAX_SCORES },
);

/** Where a game's best scores are. Each method may throw a `Refusal`. */
export interface Scoreboard {
  /** Best first. It is asked whenever a scene shows them, so it must answer at once. */
  list(): readonly Score[];
  add(score: Score): void;
  /** With a hub. */
  ranked?: Ranked;
}

/** Beside the saves, or in memory if the storage has no place for them. */
export class LocalScores implements Scoreboard {
  #scores: readonly Score[] | undefined;

  constructor(private storage: Storage) {}

  list(): readonly Score[] {
    return this.#scores ??= this.#read();
  }

  add(score: Score): void {
    // Another process may have added to them.
    const kept = this.#scores = this.#read();
    // Loading a save from just before the end, and ending again, is the same game.
    const same = ["seed", "name", "score", "seconds"] as const;
    if (kept.some((other) => same.every((field) => other[field] === score[field]))) return;
    const best = [...kept, score].sort((a, b) => b.score - a.score).slice(0, MAX_SCORES);
    this.storage.scores?.write(JSON.stringify(best, null, 2) + "\n");
    this.#scores = best;
  }

  #read(): readonly Score[] {
    const { scores: file } = this.storage;
    if (!file) return this.#scores ?? [];
    const text = file.read();
    try {
      return text === undefined ? [] : validate(SCORES, JSON.parse(text), undefined, "scores");
    } catch (error) {
      const { message } = error as Error;
      throw new Refusal(`Cannot read ${file.name}, which is left as it is: ${message}`);
    }
  }
}

/** From now on, enters each score that the default world announces. */
export function keepScores(host: Host): void {
  const world = host.worlds.main;
  world.subscribe((events) => {
    for (const { type, data } of events) {
      if (type !== "scoreRecord" || world.bundle.registry.plugins.get("score")?.isMod !== false) {
        continue;
      }
      try {
        const score = { ...data, date: Date.now(), seed: world.seed, verified: false } as Score;
        host.scores.add(score);
      } catch (error) {
        host.onError(error);
      }
    }
  });
}

/** The scene, with the board's scores and a hub's if a panel shows them. */
export function withScores(given: Scene, board: Scoreboard): Scene {
  const widgets = Object.values(given.panels).flatMap(({ children }) => everyWidget(children));
  const isRanked = widgets.some(({ type }) => type === "ranked");
  const scene = isRanked && board.ranked ? withRanked(given, board.ranked) : given;
  if (!widgets.some(({ type }) => type === "scores")) return scene;
  try {
    return { ...scene, scores: board.list() };
  } catch (error) {
    // A damaged file must not take the whole scene with it. `score.list` tells what is wrong.
    if (error instanceof Refusal) return scene;
    throw error;
  }
}
