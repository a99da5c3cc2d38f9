import type { Json, JsonObject } from "../world/json.ts";
import type { Draft } from "./draft.ts";
import type { Runs } from "./runs.ts";

/** A piece of state: a small value whole, or a handle on a large list (with its length) or object. */
export type Piece = [value: Json] | [handle: number, length: number | null];

/** A change to state: a new value, a removal (`[]`), or changes to the members under a handle. */
export type Change =
  | []
  | [value: unknown]
  | [handle: number, length: number | null, members: [key: string, change: Change][]];

/** The ids in one chunk, and each component's fields and numbers, field after field. */
export type Batch = [ids: readonly number[], [fields: readonly string[], ArrayLike<number>][]];

export type Cells = readonly (readonly [x: number, y: number, value: number])[];

/**
 * All that a running handler can ask of the world. A built-in plugin holds the engine's own port;
 * a sandboxed mod holds one that sends each request out as JSON. `ctx` is the same code over both.
 */
export interface Port {
  readonly tick: number;
  readonly actor: string;
  /** In a query, a panel or a scene layer. */
  readonly readOnly: boolean;
  /** Whether a nested call has changed this plugin's state since `state` was last asked for. */
  readonly stale: boolean;
  /** Whether pieces are private copies already, and the other end finds what has changed in them. */
  readonly remote: boolean;
  state(): Piece;
  /** The state, to be written on. */
  draft(): Draft;
  member(handle: number, key: string, whole?: boolean): Piece | null;
  keys(handle: number): string[];
  whole(handle: number): Json;
  commit(change: Change): void;
  settings(): JsonObject;
  get(id: number, component: string): Json | undefined;
  set(id: number, component: string, value: unknown): void;
  spawn(components: object): number;
  remove(id: number, component?: string): void;
  find(component: string, where?: object): readonly number[];
  chunks(component: string, toWrite: boolean): readonly number[];
  readChunk(key: number, components: readonly string[], toWrite: boolean): Batch;
  writeChunk(key: number, component: string, ids: readonly number[], data: ArrayLike<number>): void;
  getCell(grid: string, x: number, y: number, plugin?: string | null): number;
  getBlock(grid: string, x: number, y: number, plugin?: string | null): Runs;
  setCell(grid: string, x: number, y: number, value: number): void;
  cells(grid: string): Cells;
  clearGrid(grid: string): void;
  call(method: string, params: unknown, actor?: string | null): Json;
  whyNot(method: string, params: unknown): string | undefined;
  content(kind: string, id?: string): Json | undefined;
  emit(type: string, data: unknown): void;
  after(ticks: number, timer: string, data: unknown): void;
  random(): number;
  math(name: string, x: number, y: number): number;
  log(text: string): void;
  spend(steps: number): void;
}
