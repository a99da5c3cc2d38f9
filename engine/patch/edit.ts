/** Applies a patch's `set`, `unset`, `drop`, `add` and `region` to one checked entry. */
import { reportMistakes } from "../content/checked.ts";
import { resolve } from "../content/names.ts";
import type { Patch } from "../content/patch.ts";
import { type Findings, show, suggest } from "../content/problem.ts";
import type { Scope } from "../content/scope.ts";
import { type Source, within } from "../content/source.ts";
import { Trace } from "../content/trace.ts";
import type { Mistake } from "../content/validate.ts";
import type { Schema } from "../plugin/schema.ts";
import { equal, isList, isObject, type Json, type JsonObject, type Path } from "../world/json.ts";
import { authorOf, type Claims } from "./claims.ts";

/** An entry that patches are at work on. */
export interface Subject {
  name: string;
  schema: Schema;
  /** A copy, which is changed in place. */
  value: Json;
  trace: Trace;
  claims: Claims;
}

/** The items that patches have dropped, by their list. */
const dropped = new WeakMap<Subject, Map<Json[], { path: Path; indexes: Set<number> }>>();

/** Takes out what was dropped. It waits until now so that an index means the same to every mod. */
export function finishEdits(subject: Subject): void {
  const lists = [...dropped.get(subject) ?? []].sort(([, a], [, b]) =>
    b.path.length - a.path.length
  );
  for (const [list, { path, indexes }] of lists) {
    const trace = subject.trace.at(path);
    const kept = list.map((item, i) => ({ item, trace: trace.member(i) }))
      .filter((_, i) => !indexes.has(i));
    list.splice(0, list.length, ...kept.map(({ item }) => item));
    kept.forEach((each, i) => trace.replace(i, each.trace));
  }
}

/** A place in the subject. Its `value` is `undefined` if nothing is there yet. */
interface Place {
  path: Path;
  parent: Record<string, Json> | undefined;
  value: Json | undefined;
  schema: Schema;
}

class Misfit extends Error {}

/** Letters for tiles that a map's own legend lacks start here, clear of any that people type. */
const SPARE_SYMBOLS = 0x100;

export class Edit {
  constructor(
    private subject: Subject,
    private patch: Patch,
    private scope: Scope,
    private findings: Findings,
  ) {}

  apply(): void {
    const { set = {}, unset = [], drop = {}, add = {}, region } = this.patch;
    for (const path in set) this.#try(["set", path], set[path], (from) => this.#set(path, from));
    unset.forEach((path, i) => this.#try(["unset", i], path, (from) => this.#unset(path, from)));
    for (const path in drop) {
      this.#try(["drop", path], drop[path], (from) => this.#drop(path, from));
    }
    for (const path in add) this.#try(["add", path], add[path], (from) => this.#add(path, from));
    if (region) this.#try(["region"], region, (from) => this.#region(region, from));
  }

  #try(path: Path, value: Json, work: (from: Source) => void): void {
    const from = within(this.patch.source, path, value);
    try {
      work(from);
    } catch (error) {
      if (!(error instanceof Misfit)) throw error;
      this.findings.error(
        from.locate([], "key"),
        `patch of ${this.subject.name}: ${error.message}`,
      );
    }
  }

  #set(text: string, from: Source): void {
    const { path, parent, schema } = this.#find(text);
    if (!parent) throw new Misfit("expected the path of a field");
    const value = this.#checked(schema, from);
    if (value === undefined) return;
    parent[path.at(-1)!] = value;
    this.subject.trace.at(path.slice(0, -1)).replace(path.at(-1)!, this.#trace(from));
    this.#claim(path, value, from);
  }

  #unset(text: string, from: Source): void {
    const { path, parent } = this.#find(text);
    if (!parent || isList(parent)) throw new Misfit("expected a field; use drop for a list's item");
    delete parent[path.at(-1)!];
    const gone = this.#trace(within(from, [], undefined!));
    this.subject.trace.at(path.slice(0, -1)).replace(path.at(-1)!, gone);
    this.#claim(path, undefined, from);
  }

  #add(text: string, from: Source): void {
    const { list, path, schema } = this.#list(text);
    (from.value as Json[]).forEach((written, i) => {
      const source = within(from, [i], written);
      const item = this.#checked(schema.items ?? {}, source);
      if (item === undefined) return;
      this.subject.trace.at(path).replace(list.length, this.#trace(source));
      // Adding clashes with nothing, but a later mod that sets the whole list would undo it.
      this.#claim([...path, list.length], item, source, true);
      list.push(item);
    });
  }

  #drop(text: string, from: Source): void {
    const { list, path } = this.#list(text);
    const lists = dropped.get(this.subject) ?? new Map();
    dropped.set(this.subject, lists);
    if (!lists.has(list)) lists.set(list, { path, indexes: new Set() });
    (from.value as Json[]).forEach((pattern, n) => {
      const source = within(from, [n], pattern);
      const matches = [...list.keys()].filter((i) => {
        const item = list[i];
        return isObject(pattern) && isObject(item)
          ? Object.keys(pattern).every((key) => equal(item[key], pattern[key]))
          : equal(item, pattern);
      });
      // Another mod may have replaced it, so this is no error.
      if (matches.length === 0) {
        this.findings.warn(source.locate([]), `patch of ${this.subject.name}: this drops nothing`);
      }
      for (const i of matches) {
        lists.get(list).indexes.add(i);
        this.#claim([...path, i], null, source);
      }
    });
  }

  #region({ at, x, y, legend, rows }: NonNullable<Patch["region"]>, from: Source): void {
    const prefix = at && `${at}.`;
    const { list, path } = this.#list(`${prefix}rows`);
    const target = list as string[];
    const symbols = legend && this.#symbols(`${prefix}legend`, within(from, ["legend"], legend));
    let clashed = false;
    rows.forEach((row, dy) => {
      const cells = target[y + dy]?.split("");
      if (!cells || x + row.length > cells.length) {
        throw new Misfit(`the region does not fit in ${target[0]?.length} by ${target.length}`);
      }
      const source = within(from, ["rows", dy], row);
      row.split("").forEach((written, dx) => {
        if (written === " ") return;
        const symbol = symbols ? symbols.get(written) : written;
        if (symbol === undefined) throw new Misfit(`"${written}" is not in the region's legend`);
        cells[x + dx] = symbol;
        // One warning is enough for a whole region.
        clashed = this.#claim([...path, y + dy, x + dx], symbol, source, clashed) || clashed;
      });
      target[y + dy] = cells.join("");
      this.subject.trace.at(path).replace(y + dy, this.#trace(source));
    });
  }

  /** For each of a region's symbols, the target's symbol of the same meaning, added if need be. */
  #symbols(text: string, from: Source): Map<string, string> {
    const { value, path, schema } = this.#find(text);
    if (!isObject(value)) throw new Misfit("it has no legend");
    const known = value as Record<string, Json>;
    const symbols = new Map<string, string>();
    for (const [written, meaning] of Object.entries(from.value as JsonObject)) {
      const source = within(from, [written], meaning);
      const checked = this.#checked(schema.additionalProperties || {}, source);
      if (checked === undefined) throw new Misfit("its legend has errors");
      let symbol = Object.keys(known).find((key) => equal(checked, known[key]));
      if (symbol === undefined) {
        symbol = written;
        for (let n = SPARE_SYMBOLS; symbol in known; n++) symbol = String.fromCharCode(n);
        known[symbol] = checked;
        this.subject.trace.at(path).replace(symbol, this.#trace(source));
      }
      symbols.set(written, symbol);
    }
    return symbols;
  }

  #list(text: string): Place & { list: Json[] } {
    const place = this.#find(text);
    const { parent, path, schema, value } = place;
    const list = value === undefined && schema.type === "array"
      ? parent![path.at(-1)!] = []
      : value;
    if (!isList(list)) throw new Misfit(`expected ${text} to be a list, found ${show(list)}`);
    return { ...place, list: list as Json[] };
  }

  #find(text: string): Place {
    const { value, schema } = this.subject;
    const start: Place = { path: [], parent: undefined, value, schema };
    return text.split(/[.[\]]+/).filter(Boolean).reduce(
      (place, key) => this.#into(place, key),
      start,
    );
  }

  #into({ path, value, schema: outer }: Place, written: string): Place {
    if (typeof value !== "object" || value === null) {
      throw new Misfit(`expected ${path.join(".")} to have fields, found ${show(value)}`);
    }
    const parent = value as Record<string, Json>;
    const type = isList(value) ? "array" : "object";
    const schema = outer.anyOf?.find((choice) => choice.type === type) ?? outer;
    const down = (key: string | number, inner: Schema): Place => {
      const member = Object.hasOwn(parent, key) ? parent[key] : undefined;
      return { path: [...path, key], parent, value: member, schema: inner };
    };
    if (isList(value)) {
      if (/^\d+$/.test(written) && Number(written) < value.length) {
        return down(Number(written), schema.items ?? {});
      }
      throw new Misfit(`expected an index below ${value.length}, found "${written}"`);
    }
    const known = schema.format === "components"
      ? new Map([...this.scope.registry.components].map(([name, type]) => [name, type.schema]))
      : schema.properties && new Map(Object.entries(schema.properties));
    const key = known ? resolve(known, written, this.patch.speaker) : written;
    if (key === undefined || key === "__proto__") {
      throw new Misfit(`unknown field "${written}".${suggest(written, known?.keys() ?? [])}`);
    }
    return down(key, known?.get(key) ?? (schema.additionalProperties || {}));
  }

  /** A value as the patch's author means it, with their short names made full. */
  #checked(schema: Schema, from: Source): Json | undefined {
    const mistakes: Mistake[] = [];
    const written = from.value === null && schema.type === "object" ? {} : from.value;
    const value = this.scope.part(schema, written, [], mistakes);
    reportMistakes(from, `patch of ${this.subject.name}`, mistakes, this.findings);
    return mistakes.length > 0 ? undefined : structuredClone(value);
  }

  #trace(from: Source): Trace {
    return new Trace(from, authorOf(this.patch));
  }

  #claim(path: Path, value: Json | undefined, from: Source, quietly = false): boolean {
    const claim = { by: authorOf(this.patch), at: () => from.locate([]), path, value };
    return this.subject.claims.stake(claim, quietly);
  }
}
