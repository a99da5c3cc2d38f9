import type { Plugin } from "tickwright";
import achievement from "./achievement/mod.ts";
import alliance from "./alliance/mod.ts";
import area from "./area/mod.ts";
import away from "./away/mod.ts";
import behavior from "./behavior/mod.ts";
import carry from "./carry/mod.ts";
import chamber from "./chamber/mod.ts";
import collect from "./collect/mod.ts";
import combat from "./combat/mod.ts";
import council from "./council/mod.ts";
import craft from "./craft/mod.ts";
import crop from "./crop/mod.ts";
import "./declared.ts";
import dialogue from "./dialogue/mod.ts";
import door from "./door/mod.ts";
import env from "./env/mod.ts";
import fishing from "./fishing/mod.ts";
import flag from "./flag/mod.ts";
import fleet from "./fleet/mod.ts";
import growth from "./growth/mod.ts";
import hint from "./hint/mod.ts";
import history from "./history/mod.ts";
import item from "./item/mod.ts";
import level from "./level/mod.ts";
import light from "./light/mod.ts";
import loot from "./loot/mod.ts";
import map from "./map/mod.ts";
import missile from "./missile/mod.ts";
import motion from "./motion/mod.ts";
import notice from "./notice/mod.ts";
import page from "./page/mod.ts";
import parser from "./parser/mod.ts";
import player from "./player/mod.ts";
import popup from "./popup/mod.ts";
import push from "./push/mod.ts";
import quest from "./quest/mod.ts";
import realm from "./realm/mod.ts";
import rival from "./rival/mod.ts";
import room from "./room/mod.ts";
import schedule from "./schedule/mod.ts";
import score from "./score/mod.ts";
import shop from "./shop/mod.ts";
import sight from "./sight/mod.ts";
import speed from "./speed/mod.ts";
import story from "./story/mod.ts";
import structure from "./structure/mod.ts";
import terrain from "./terrain/mod.ts";
import time from "./time/mod.ts";
import transcript from "./transcript/mod.ts";
import transport from "./transport/mod.ts";
import trigger from "./trigger/mod.ts";
import unlock from "./unlock/mod.ts";
import zone from "./zone/mod.ts";

/** The plugins that a `game.yaml` may name. Their hooks run in this order. */
export const PLUGINS: readonly Plugin[] = [
  map,
  player,
  room,
  popup,
  time,
  area,
  motion,
  zone,
  transport,
  schedule,
  light,
  item,
  crop,
  shop,
  loot,
  craft,
  fishing,
  behavior,
  level,
  chamber,
  push,
  carry,
  door,
  collect,
  flag,
  dialogue,
  combat,
  growth,
  trigger,
  transcript,
  story,
  parser,
  quest,
  terrain,
  realm,
  structure,
  fleet,
  missile,
  alliance,
  rival,
  council,
  page,
  speed,
  history,
  notice,
  achievement,
  unlock,
  hint,
  score,
  away,
  sight,
  env,
];
