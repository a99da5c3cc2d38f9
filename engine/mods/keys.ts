/** Where a mod's code has a key of its definition, such as `["hooks", "onDayStart"]`. */
import { type Folder, readText, startOf } from "../content/folder.ts";
import type { Position } from "../content/problem.ts";

type Path = readonly (string | number)[];
type Code = { file: string; text: string };

const CODE_FILE = /^(?!assets\/|tests\/).*\.[jt]s$/i;
const STRING_OR_COMMENT = /"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|(\/\/.*|\/\*[^]*?(?:\*\/|$))/g;
/** Each reads all the code, so a mod with no end of mistakes gets the start of its file for the rest. */
const MAX_SEARCHES = 100;

/**
 * A definition is put together as its code runs, so this goes by the text: each key is looked for
 * after the one before, and failing that in every file. It gives the deepest that it finds.
 */
export function keyLocator(folder: Folder, entry: string): (path: Path) => Position {
  let files: Code[] | undefined;
  let searches = 0;
  return (path) => {
    if (++searches > MAX_SEARCHES) return startOf(folder, entry);
    files ??= [entry, ...folder.paths.filter((it) => it !== entry && CODE_FILE.test(it))]
      .map((file) => ({ file, text: withoutComments(readText(folder, file)) }));
    let at = { ...files[0], offset: 0 };
    for (const key of path.filter((it) => typeof it === "string")) {
      const starts = [at, ...files.map((code) => ({ ...code, offset: 0 }))];
      at = starts.values().map((from) => ({ ...from, offset: search(from.text, key, from.offset) }))
        .find(({ offset }) => offset >= 0) ?? at;
    }
    const lines = at.text.slice(0, at.offset).split("\n");
    return { ...startOf(folder, at.file), line: lines.length, column: lines.at(-1)!.length + 1 };
  };
}

function search(text: string, key: string, from: number): number {
  const escaped = RegExp.escape(key.slice(0, 200));
  const pattern = new RegExp(`(?<![\\w$.])${escaped}(?=["']?\\s*[:(,}])`, "g");
  pattern.lastIndex = from;
  return pattern.exec(text)?.index ?? -1;
}

/** They are blanked, so that all else keeps its line and column. */
function withoutComments(text: string): string {
  return text.replace(/\r\n?/g, "\n")
    .replace(STRING_OR_COMMENT, (all, comment) => comment ? all.replace(/./g, " ") : all);
}
