import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import { canonical, type Json, MAX_DEPTH, NotJson, type Path } from "../world/json.ts";
import { BadAlias, checkAliases } from "./aliases.ts";
import { type Folder, readText, startOf } from "./folder.ts";
import { memoKey, recall, remember } from "./memo.ts";
import { Findings, type Position } from "./problem.ts";

const MAX_CHARACTERS = 4_000_000;

/** What comes with pasted text. The errors that it causes point elsewhere, or do not name it. */
const SLIPS: [RegExp, string][] = [
  [/\t(?<=^ *.)/m, "expected a plain space, found a tab"],
  [/\u00a0(?<=^ *.|:.)/m, "expected a plain space, found a no-break space"],
  [/^```/m, "expected YAML, found a code fence. Remove the lines that begin with ```."],
  [/\/\/(?<=^ *..)/m, "expected # before a comment, found //"],
];

const COLON_HINT = `Put text that has ": " in quotes, or check the next line's indent.`;

/** A value that knows where each of its parts was written. */
export interface Source {
  value: Json;
  /** Where the value at `path` is, or its key, or else the nearest thing around it. */
  locate(path: Path, part?: "key"): Position;
}

/** Reads a YAML or JSON file. Gives `undefined`, after reporting why, if it cannot be read. */
export function readSource(folder: Folder, path: string, findings: Findings): Source | undefined {
  const start = startOf(folder, path);
  let text: string;
  try {
    // YAML counts a lone CR as a line break, and the library does not.
    text = readText(folder, path).replace(/\r\n?/g, "\n");
  } catch (error) {
    const cause = (error as Error).message;
    findings.error(start, `expected a readable UTF-8 text file: ${cause}`);
    return undefined;
  }
  if (text.length > MAX_CHARACTERS) {
    findings.error(start, `expected at most ${MAX_CHARACTERS} characters, found ${text.length}`);
    return undefined;
  }

  const key = memoKey("yaml", text);
  const known = recall(key);
  if (known === undefined) {
    const source = parse(text, start, findings);
    if (source) remember(key, source.value);
    return source;
  }
  // Positions are wanted only for a problem or an explanation, so the parse can wait for that.
  let parsed: Source | undefined;
  const locate: Source["locate"] = (path, part) =>
    (parsed ??= parse(text, start, new Findings())!).locate(path, part);
  return { value: known, locate };
}

function parse(text: string, start: Position, findings: Findings): Source | undefined {
  const lineCounter = new LineCounter();
  const at = (offset: number): Position => {
    const { line, col } = lineCounter.linePos(offset);
    return { file: start.file, line: Math.max(line, 1), column: col };
  };
  // The library's own check for repeated keys takes time quadratic in their number.
  const document = parseDocument(text, {
    lineCounter,
    prettyErrors: false,
    merge: true,
    uniqueKeys: false,
    logLevel: "error",
  });
  const before = findings.errors.length;
  const overflow = document.errors.find(({ code }) => code === "RESOURCE_EXHAUSTION");
  if (overflow) {
    findings.error(
      at(overflow.pos[0]),
      `expected at most ${MAX_DEPTH} levels of nesting, found more`,
    );
    return undefined;
  }
  for (const { pos, code, message } of [...document.errors.slice(0, 5), ...document.warnings]) {
    const hint = code === "BLOCK_AS_IMPLICIT_KEY" ? `. ${COLON_HINT}` : "";
    findings.error(at(pos[0]), `not valid YAML: ${message}${hint}`);
  }
  if (findings.errors.length > before) {
    for (const [slip, message] of SLIPS) {
      const index = text.search(slip);
      if (index >= 0) findings.error(at(index), message);
    }
    return undefined;
  }

  function locate(path: Path, part?: "key"): Position {
    let node: unknown = document.contents;
    let found = node;
    for (const [depth, key] of path.entries()) {
      if (isAlias(node)) node = node.resolve(document);
      const pair = isMap(node) ? node.items.find((item) => nameOf(item.key) === `${key}`) : null;
      node = isSeq(node) ? node.items[Number(key)] : pair?.value;
      if (!node && !pair) break;
      const wantsKey = part === "key" && depth === path.length - 1;
      found = pair && (wantsKey || !isScalar(node) || node.value === null) ? pair.key : node;
    }
    return at(isNode(found) ? found.range?.[0] ?? 0 : 0);
  }

  try {
    visit(document, {
      Map(_, map): void {
        const seen = new Set<string>();
        for (const { key } of map.items) {
          if (!isScalar(key)) continue;
          if (seen.has(nameOf(key))) {
            findings.error(at(key.range?.[0] ?? 0), `the key "${nameOf(key)}" is given twice`);
          }
          seen.add(nameOf(key));
        }
      },
    });
    if (text.includes("*")) checkAliases(document.contents);
    const value = canonical(document.toJS({ maxAliasCount: -1 }));
    return findings.errors.length > before ? undefined : { value, locate };
  } catch (error) {
    const position = error instanceof BadAlias
      ? at(error.node.range![0])
      : error instanceof NotJson
      ? locate(error.path)
      : start;
    findings.error(position, (error as Error).message);
    return undefined;
  }
}

function nameOf(key: unknown): string {
  return String(isScalar(key) ? key.value : key);
}

/** The part of `source` under `prefix`. */
export function within(source: Source, prefix: Path, value: Json): Source {
  return { value, locate: (path, part) => source.locate([...prefix, ...path], part) };
}
