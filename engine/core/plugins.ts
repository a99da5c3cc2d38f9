import type { Plugin } from "../plugin/plugin.ts";
import art from "./art.ts";
import entity from "./entity.ts";
import game from "./game.ts";
import message from "./message.ts";
import mod from "./mod.ts";
import music from "./music.ts";
import party from "./party.ts";
import patch from "./patch.ts";
import picture from "./picture.ts";
import rule from "./rule.ts";
import sound from "./sound.ts";
import text from "./text.ts";
import theme from "./theme.ts";
import undo from "./undo.ts";

/** The plugins that every game has and that every plugin may use. */
export const CORE: readonly Plugin[] = [
  game,
  party,
  entity,
  rule,
  mod,
  art,
  picture,
  sound,
  music,
  message,
  text,
  theme,
  patch,
  undo,
];
