/** Hosts whose world is moved by a match or by a replay. */
import type { Engine } from "../../engine/engine.ts";
import { World } from "../../engine/sim/world.ts";
import { Host, type HostOptions } from "../host.ts";
import { MemoryStorage } from "../memory_storage.ts";
import type { MatchClient } from "./client.ts";
import { Screening } from "./screening.ts";

type OnError = HostOptions["onError"];

export function hostOfMatch(engine: Engine, match: MatchClient, onError: OnError): Host {
  const host = new Host({ engine, world: match.world, storage: new MemoryStorage(), onError });
  host.conductor = match;
  match.watchers.add(() => host.announce());
  return host;
}

/** Throws `Unreadable` if the replay is not one of this game as it is now. */
export function hostOfReplay(engine: Engine, replay: unknown, onError: OnError): Host {
  const world = World.blank(engine.bundle, { log: false, onReport: undefined });
  const host = new Host({ engine, world, storage: new MemoryStorage(), onError });
  host.conductor = new Screening(world, replay, () => host.announce());
  return host;
}
