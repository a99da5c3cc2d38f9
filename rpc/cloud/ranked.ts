import { Refusal } from "../../engine/plugin/refusal.ts";
import type { Score } from "../../engine/scene/dashboard.ts";
import type { Host } from "../host.ts";
import type { Scoreboard } from "../scores.ts";
import { DEFAULT_WORLD } from "../worlds.ts";
import type { Board, Placing, Run } from "./api.ts";
import type { HubClient } from "./client.ts";

const TOP = 20;
/** Boards that are on show are fetched again when they are this old. */
const FRESH_MS = 60_000;
const AT_STAKE = "That would void your ranked run. To go on unranked, press " +
  '"Give up this run" under Ranked play, or call score.unrank.';

export interface News {
  text: string;
  tone?: "good" | "bad";
}

/** Ranked runs of a host's default world, and the hub's boards as they were last fetched. */
export class Ranked {
  account: { id: string; name: string } | undefined;
  boards: Board[] = [];
  /** How the last thing that was asked of the hub went. */
  news: News | undefined;
  isBusy = false;
  /** Rises whenever any of these changes. */
  edition = 0;
  #runs: Run[] = [];
  #fetchedAt = -Infinity;
  #isFailing = false;
  #last: Promise<unknown> = Promise.resolve();

  constructor(private host: Host, private client: HubClient) {}

  get run(): Run | undefined {
    return this.isVoid ? undefined : this.#issued;
  }

  /** Whether it was a run, but its replay has had to start again from a snapshot. */
  get isVoid(): boolean {
    return this.#issued !== undefined &&
      !this.host.timeline.present().checkpoint().history?.isFromSeed;
  }

  /** The world says which run it is by its seed, so a run survives saves and other devices. */
  get #issued(): Run | undefined {
    const { seed } = this.host.worlds.main;
    return this.#runs.find((run) => run.seed === seed);
  }

  get isPlayed(): boolean {
    const world = this.host.timeline.present();
    return world.tick > 0 || !world.checkpoint().history?.isAtSeed;
  }

  /** Call it before whatever the hub would not take for play. */
  guard(): void {
    if (this.run) throw new Refusal(AT_STAKE);
  }

  /** Under another seed the world is no run, here or in any later save. Earlier saves still are. */
  giveUp(): void {
    const { run, host } = this;
    if (!run) throw new Refusal("This game is not a ranked run.");
    host.worlds.main.reseed(run.seed ^ 1);
    this.news = { text: "This game is no longer ranked." };
    this.#announce();
    host.reloader?.follow();
  }

  /** Call it when they are shown. */
  freshen(): void {
    if (performance.now() - this.#fetchedAt > FRESH_MS) this.refresh();
  }

  async refresh(): Promise<void> {
    const { client } = this;
    this.#fetchedAt = performance.now();
    try {
      const [account, runs, boards] = await Promise
        .all([client.account(), client.runs(), client.boards(TOP)]);
      [this.account, this.#runs, this.boards] = [
        account,
        [...runs, ...this.#runs].filter(isFirst),
        boards,
      ];
      if (this.#isFailing) this.news = undefined;
      this.#isFailing = false;
    } catch (error) {
      [this.news, this.#isFailing] = [{ text: (error as Error).message, tone: "bad" }, true];
    }
    this.#announce();
  }

  /** Starts over from a seed that the hub issues. A game under way is saved first. */
  start(): Promise<void> {
    const { host, client } = this;
    return this.#attempt(async () => {
      const world = host.worlds.main;
      if (world.bundle.edits.length > 0) {
        throw new Refusal("A game that is edited cannot be ranked.");
      }
      const run = await client.startRun(world.bundle.digest);
      const kept = this.isPlayed ? await this.#keepPresent() : undefined;
      this.#runs.unshift(run);
      world.reset({ seed: run.seed });
      host.worlds.get(DEFAULT_WORLD).options = undefined;
      host.differences = [];
      this.news = kept ? { text: `Your last game is in the save "${kept}".` } : undefined;
    });
  }

  submit(): Promise<Placing[]> {
    const [world, replay] = [this.host.worlds.main, this.host.timeline.present().replay()];
    const { seed } = world;
    return this.#attempt(async () => {
      const run = this.#runs.find((it) => it.seed === seed) ??
        (await this.client.runs()).find((it) => it.seed === seed);
      if (!run) throw new Refusal("This game is not one of your ranked runs.");
      const placings = await this.client.submit(run, replay);
      await this.refresh();
      const places = placings.map(({ label, rank, isBest }) =>
        `${label}: rank ${rank}${isBest ? "" : ", by your earlier best"}.`
      );
      const text = `Verified. ${places.join(" ") || "It qualifies for no board yet."}`;
      this.news = { text, tone: "good" };
      return placings;
    });
  }

  async #keepPresent(): Promise<string> {
    const { saves, timeline } = this.host;
    const taken = new Set(saves.list());
    let number = 1;
    while (taken.has(`before-ranked-${number}`)) number++;
    const slot = `before-ranked-${number}`;
    saves.write(slot, timeline.present());
    await saves.writing(slot);
    return slot;
  }

  /** One at a time, so that the end of a game is submitted even while another check is under way. */
  #attempt<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#last.then(async () => {
      [this.isBusy, this.news, this.#isFailing] = [true, undefined, false];
      this.#announce();
      try {
        return await work();
      } catch (error) {
        this.news = { text: (error as Error).message, tone: "bad" };
        throw error;
      } finally {
        this.isBusy = false;
        this.#announce();
      }
    });
    this.#last = done.catch(() => {});
    return done;
  }

  #announce(): void {
    this.edition++;
    this.host.announce();
  }
}

function isFirst(run: Run, index: number, all: Run[]): boolean {
  return all.findIndex(({ id }) => id === run.id) === index;
}

/** Connects a host's scores to a hub. A ranked run is submitted by itself when its score is recorded. */
export function rankAt(host: Host, client: HubClient): Ranked {
  const [local, ranked] = [host.scores, new Ranked(host, client)];
  host.scores = {
    ranked,
    list: () => local.list(),
    add(score: Score): void {
      // A failure is in `news`, and the player can submit again.
      if (ranked.run) ranked.submit().catch(() => {});
      local.add(score);
    },
  } satisfies Scoreboard;
  return ranked;
}
