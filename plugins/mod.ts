import type { Plugin } from "tickwright";
import behavior from "./behavior/mod.ts";
import crop from "./crop/mod.ts";
import "./declared.ts";
import goal from "./goal/mod.ts";
import item from "./item/mod.ts";
import level from "./level/mod.ts";
import map from "./map/mod.ts";
import player from "./player/mod.ts";
import push from "./push/mod.ts";
import shop from "./shop/mod.ts";
import time from "./time/mod.ts";
import trigger from "./trigger/mod.ts";

/** The plugins that a `game.yaml` may name. Their hooks run in this order. */
export const PLUGINS: readonly Plugin[] = [
  map,
  player,
  time,
  item,
  crop,
  shop,
  behavior,
  level,
  push,
  trigger,
  goal,
];
