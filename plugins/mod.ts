import type { Plugin } from "tickwright";

/** The plugins that a `game.yaml` may name. Their hooks run in this order. */
export const PLUGINS: readonly Plugin[] = [];
