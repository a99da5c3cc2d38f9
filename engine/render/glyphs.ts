/** What is on one tile, from the top down: `crate on goal`. */
export interface Cell {
  name: string;
  kind: "followed" | "sprite" | "tile";
}

const SPARE = "#%&*+=~^$!?:;<>/|ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
/** Where the characters come from once ASCII has run out. */
const OVERFLOW = 0x4e00;

/**
 * A character for each name: `@` for whoever the camera follows, and otherwise a letter of the
 * name, small for ground and capital for what stands on it. Names choose in alphabetical order,
 * so a character keeps its meaning for as long as the same things are in sight.
 */
export function chooseGlyphs(cells: readonly (Cell | undefined)[]): Map<string, string> {
  const kinds = new Map(cells.flatMap((cell) => cell ? [[cell.name, cell.kind] as const] : []));
  const names = [...kinds.keys()].sort();
  const glyphs = new Map<string, string>();
  const taken = new Set<string>();
  const give = (name: string, wishes: string): void => {
    const glyph = glyphs.has(name) ? undefined : [...wishes].find((wish) => !taken.has(wish));
    if (glyph === undefined) return;
    glyphs.set(name, glyph);
    taken.add(glyph);
  };
  const letters = (name: string): string => {
    const plain = name.replace(/^[^ :]*:/, "").replace(/[^a-z]/gi, "");
    return kinds.get(name) === "tile" ? plain.toLowerCase() : plain.toUpperCase();
  };
  for (const name of names) if (kinds.get(name) === "followed") give(name, "@");
  // Initials go first, so that no name loses its own to another's second choice.
  for (const name of names) give(name, letters(name).slice(0, 1));
  for (const name of names) {
    give(name, letters(name) + SPARE + String.fromCodePoint(OVERFLOW + taken.size));
  }
  return new Map(names.map((name) => [name, glyphs.get(name)!]));
}
