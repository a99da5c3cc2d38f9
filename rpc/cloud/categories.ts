import type { Bundle } from "../../engine/game/bundle.ts";

export interface Category {
  id: string;
  label: string;
  best: "highest" | "lowest";
  prefix: string;
  suffix: string;
}

/** A built-in plugin's settings, if the game uses it. A mod of the same name is not it. */
export function settingsOf<T>({ registry, content }: Bundle, plugin: string): T | undefined {
  const isUsed = registry.plugins.get(plugin)?.isMod === false;
  return isUsed ? content.settings.get(plugin) as T : undefined;
}

/** The leaderboards that a game declares, in the order of their ids. */
export function categoriesOf(bundle: Bundle): Category[] {
  const { categories = {} } =
    settingsOf<{ categories: Record<string, Category> }>(bundle, "score") ?? {};
  return Object.entries(categories)
    .map(([id, { label, best, prefix, suffix }]) => ({ id, label, best, prefix, suffix }));
}
