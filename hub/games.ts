/** The hub's own copy of each game: what it serves, what matches must equal and replays must obey. */
import { suggest } from "../engine/content/problem.ts";
import { Engine } from "../engine/engine.ts";
import type { Bundle } from "../engine/game/bundle.ts";
import { encodePng, renderFrame } from "../engine/render/mod.ts";
import { PLUGINS } from "../plugins/mod.ts";
import { categoriesOf, type Category } from "../rpc/cloud/categories.ts";
import { fingerprintOf } from "../rpc/lockstep/fingerprint.ts";
import { filesOf, type Parcel } from "../rpc/worker/parcel.ts";
import { refuse } from "./http/input.ts";
import type { Fingerprint } from "./relay/mod.ts";

export interface Game {
  id: string;
  title: string;
  description: string;
  seats: number;
  categories: Category[];
  bundle: Bundle;
  fingerprint: Fingerprint;
  parcel: Parcel;
  /** A PNG of how it starts, if it draws anything. */
  picture: Uint8Array | undefined;
}

export class Games {
  private constructor(readonly all: readonly Game[]) {}

  static async load(parcels: readonly Parcel[]): Promise<Games> {
    const all: Game[] = [];
    for (const parcel of parcels) {
      const engine = await Engine.load({ ...filesOf(parcel), catalogue: PLUGINS });
      const { bundle } = engine;
      const { id, title, description = "" } = bundle.game;
      if (all.some((other) => other.id === id)) throw new Error(`Two games have the id "${id}".`);
      const fingerprint = fingerprintOf(bundle);
      const [seats, categories] = [fingerprint.seats.length, categoriesOf(bundle)];
      const picture = pictureOf(engine);
      all.push({ id, title, description, seats, categories, bundle, fingerprint, parcel, picture });
    }
    return new Games(all);
  }

  find(id: string): Game | undefined {
    return this.all.find((game) => game.id === id);
  }

  get(id: string): Game {
    return this.find(id) ??
      refuse(404, `This hub has no game "${id}".${suggest(id, this.all.map((it) => it.id))}`);
  }
}

function pictureOf(engine: Engine): Uint8Array | undefined {
  const frame = renderFrame(engine.createWorld({ log: false }));
  const { pixels } = frame;
  return pixels.some((byte, i) => byte !== pixels[i % 4]) ? encodePng(frame) : undefined;
}
