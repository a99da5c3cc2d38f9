/**
 * Memory over a day of play, on a host set up as `play` sets one up. `day=rpg:2,farm` plays the
 * first for two hours and the second for 24.
 */
import { History } from "../engine/save/history.ts";
import type { Call } from "../engine/world/json.ts";
import { roll, streamOf } from "../engine/world/random.ts";
import { createEngine, type World } from "../mod.ts";
import { Autosave } from "../rpc/autosave.ts";
import { readMessage } from "../rpc/envelope.ts";
import { Host } from "../rpc/host.ts";
import { MemoryStorage } from "../rpc/memory_storage.ts";
import { Session } from "../rpc/session.ts";
import { cpuNow, header, held, row } from "./measure.ts";
import { GAMES } from "./scale/games.ts";

const HOUR = 3600;
/** Seconds between frames. The host sends a client that lags one patch for all that it missed. */
const FRAME = 10;
const SAVE = 900;
const SAMPLES = 16;
const SLOT = "autosave";

/** A player who gives two commands a second, from among the actions that were last on offer. */
class Player {
  readonly counts = { commands: 0, patches: 0, games: 1 };
  readonly host: Host;
  readonly #storage = new MemoryStorage();
  readonly #session: Session;
  readonly #autosave: Autosave;
  #isLooking = true;
  #offers: Call[] = [];
  #draws = 0;

  constructor(host: Omit<ConstructorParameters<typeof Host>[0], "storage" | "onError">) {
    this.host = new Host({ ...host, storage: this.#storage, onError: fail });
    this.host.timeline.record();
    this.#autosave = new Autosave(this.host, SLOT);
    this.#session = new Session(this.host, { role: "author", actor: this.world.actors[0] }, {
      live: true,
      congested: () => !this.#isLooking,
      send: (text) => void (text.includes(`"world.update"`) && this.counts.patches++),
    });
    this.#send("world.subscribe", { scene: true, condition: true });
  }

  get world(): World {
    return this.host.worlds.main;
  }

  /** The bytes of the save. */
  save(): number {
    this.#autosave.flush();
    return this.#storage.read(SLOT)!.length;
  }

  play(second: number): void {
    const { world } = this;
    if (second % FRAME === 0) this.#look();
    for (let i = 0; i < 2; i++) {
      const draw = roll(1, streamOf("player"), this.#draws++);
      const action = this.#offers[Math.floor(draw * this.#offers.length)];
      if (action) this.#send(action.method, action.params);
    }
    if (this.#hasAutopilot && second % 30 === 0) {
      this.#send("autopilot.turn", { strategy: "steward" });
    }
    for (let i = 0; i < world.bundle.game.tickRate; i++) world.step();
    if (second % SAVE === 0) this.save();
  }

  /** Lets go of the log and the timeline, which are both bounded, and of nothing else. */
  forget(): void {
    const { bundle, root } = this.world.checkpoint();
    this.host.timeline.restart({ bundle, root, history: History.from({ bundle, root }) });
    this.save();
  }

  leave(): void {
    this.save();
    this.#session.close();
  }

  #look(): void {
    this.#isLooking = true;
    this.#session.feed.reply(undefined);
    this.#isLooking = false;
    if (this.world.status().outcome !== null) {
      const again = this.world.scene().ending?.again;
      this.#send(again?.method ?? "world.reset", again?.params ?? { seed: this.counts.games });
      this.counts.games += 1;
    }
    this.#offers = this.#hasAutopilot
      ? [...this.world.content.ids("page", {}).keys()]
        .map((page) => ({ method: "page.open", params: { page } }))
      : this.world.actions();
  }

  /** At random a company goes bankrupt in its garage, so there the player only turns the pages. */
  get #hasAutopilot(): boolean {
    return this.world.bundle.registry.plugins.has("autopilot");
  }

  #send(method: string, params: object): void {
    this.#session.receive(readMessage(JSON.stringify({ jsonrpc: "2.0", id: 1, method, params })));
    this.counts.commands += 1;
  }
}

function fail(error: unknown): never {
  throw error;
}

const megabytes = (...bytes: number[]): string =>
  bytes.map((it) => (it / 1e6).toFixed(1)).join(" → ");

async function live(name: string, hours: number): Promise<string> {
  const engine = await createEngine({ game: `${import.meta.dirname}/../games/${name}` });
  const player = new Player({ engine, world: engine.createWorld({ seed: 1 }) });
  const samples: { heap: number; external: number; save: number }[] = [];
  const bare: number[] = [];
  const start = cpuNow();
  const span = Math.round(hours * HOUR / SAMPLES);
  for (let sample = 1; sample <= SAMPLES; sample++) {
    for (let i = 0; i < span; i++) player.play((sample - 1) * span + i);
    samples.push({ save: player.save(), ...await held() });
    // By the first of these, the code is compiled and the caches are as full as they get.
    if (sample !== SAMPLES / 8 && sample !== SAMPLES) continue;
    player.forget();
    bare.push((await held()).heap);
  }
  player.leave();
  const peaks = (part: keyof typeof samples[number]): string =>
    megabytes(
      ...[samples.slice(0, SAMPLES / 2), samples.slice(SAMPLES / 2)]
        .map((half) => Math.max(...half.map((it) => it[part]))),
    );
  const counts = Object.values(player.counts).map((it) => it.toLocaleString("en"));
  return row(
    name,
    hours,
    Math.round((cpuNow() - start) / 1e6),
    ...counts,
    megabytes(...bare),
    ...(["heap", "external", "save"] as const).map(peaks),
  );
}

export default async function* day(asked: string[]): AsyncGenerator<string> {
  yield header(
    ...["Game", "Hours", "CPU seconds", "Commands", "Patches", "Games"],
    "Heap less log and timeline, an eighth in → at the end",
    ...["Heap", "External", "Save"].map((it) => `${it}, the peak of each half`),
  );
  for (const game of asked.length > 0 ? asked : Object.keys(GAMES)) {
    const [name, hours = 24] = game.split(":");
    yield await live(name, Number(hours));
  }
}
