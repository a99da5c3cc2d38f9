import type { Bundle } from "../../engine/game/bundle.ts";
import { guestsOf } from "../../engine/core/party.ts";
import { originOf } from "../../engine/save/snapshot.ts";
import { VERSION } from "../../engine/version.ts";
import { hashOf } from "../../engine/world/digest.ts";
import type { Fingerprint } from "./protocol.ts";

const MAX_LISTED = 30;
/** Marks a part that is a hash, and so is not worth showing. */
const HASH = "#";

export function fingerprintOf(bundle: Bundle): Fingerprint {
  const { game, registry, content } = bundle;
  const hashed = (value: unknown): string => HASH + hashOf(value).slice(0, 8);
  const parts: Fingerprint["parts"] = {
    "the engine": VERSION,
    "the game": `${game.id} ${game.version}`,
    "the tick rate": String(game.tickRate),
    "the list of actors": game.actors.join(", "),
  };
  for (const { id, version, code, isMod } of registry.plugins.values()) {
    const name = `the ${isMod ? "mod" : "plugin"} "${id}"`;
    parts[name] = version;
    if (isMod) parts[`${name}: its code`] = hashed(code);
    parts[`${name}: its settings`] = hashed(content.settings.get(id) ?? null);
  }
  for (const kind of registry.kinds.keys()) {
    for (const [id, entry] of Object.entries(content.all(kind, {}))) {
      parts[`the ${kind} "${id}"`] = hashed(entry);
    }
  }
  return {
    origin: originOf(bundle),
    key: hashOf([VERSION, bundle.digest]),
    parts,
    tickRate: game.tickRate,
    seats: [...game.actors, ...guestsOf(content)],
    commands: [...registry.methods.values()]
      .filter(({ kind, role }) => kind === "command" && role === "player").map(({ name }) => name),
  };
}

/** How a client's copy of a game differs from a match's, a line each, mods first. */
export function differencesBetween(
  mine: Fingerprint["parts"],
  theirs: Fingerprint["parts"],
): string[] {
  const names = [...new Set([...Object.keys(theirs), ...Object.keys(mine)])];
  const differing = names.filter((name) => mine[name] !== theirs[name]);
  const lone = differing.filter((name) => !(name in mine && name in theirs));
  // What comes and goes with a mod says nothing more than that the mod does.
  const implied = lone.flatMap((name) => {
    const id = name.match(/^the (?:mod|plugin) "([^"]*)"$/)?.[1];
    return id === undefined ? [] : [`${name}: `, `"${id}:`];
  });
  const isMod = (name: string): number => Number(/^the (engine|game|mod)\b/.test(name));
  const lines = differing.filter((name) => !implied.some((mark) => name.includes(mark)))
    .sort((a, b) => isMod(b) - isMod(a))
    .map((name) => {
      if (!(name in mine)) return `${name} is in the match, and you lack it`;
      if (!(name in theirs)) return `${name} is not in the match`;
      if (mine[name].startsWith(HASH)) return `${name} is not the same`;
      return `${name} is ${theirs[name]} in the match, and yours is ${mine[name]}`;
    });
  if (lines.length === 0) return ["the order of the mods, or a conditional patch, is not the same"];
  const more = lines.length - MAX_LISTED;
  return more > 0 ? [...lines.slice(0, MAX_LISTED), `and ${more} more`] : lines;
}
