/** A player's changes to their mods, before they are applied. */
import type { JsonObject } from "../../engine/world/json.ts";
import type { InstalledMod } from "../../rpc/installed.ts";

export interface Draft {
  order?: string[];
  enabled: ReadonlyMap<string, boolean>;
  settings: ReadonlyMap<string, JsonObject>;
}

export const UNTOUCHED: Draft = { enabled: new Map(), settings: new Map() };

/** The mods as they would be. One that has arrived since they were ordered goes last. */
export function drafted(mods: readonly InstalledMod[], draft: Draft): InstalledMod[] {
  const { order = [], enabled, settings } = draft;
  const rank = ({ id }: InstalledMod) => order.includes(id) ? order.indexOf(id) : order.length;
  return mods.toSorted((a, b) => rank(a) - rank(b)).map((mod) => ({
    ...mod,
    enabled: enabled.get(mod.id) ?? mod.enabled,
    settings: settings.get(mod.id) ?? mod.settings,
  }));
}

/** The params of `mod.configure`. */
export function changesIn(mods: readonly InstalledMod[], draft: Draft): JsonObject {
  const all = drafted(mods, draft);
  const configured = all.filter(({ id }) => draft.settings.has(id));
  return {
    disabled: all.filter(({ enabled }) => !enabled).map(({ id }) => id),
    settings: Object.fromEntries(configured.map(({ id, settings }) => [id, settings])),
    ...draft.order && { order: all.map(({ id }) => id) },
  };
}
