/** The editor's way to the engine: the public authoring commands, one edit at a time. */
import { type Context, createContext } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import type { JsonObject } from "../../engine/world/json.ts";
import type { Gallery } from "../art/gallery.ts";
import { messageOf } from "../desk/polling.ts";
import type { Request } from "../link/link.ts";

export interface Report {
  text: string;
  isError?: boolean;
}

export type Entries = Record<string, Record<string, object>>;

export class Workshop {
  /** Goes up whenever the content may have changed, by this editor or anyone else. */
  revision = 0;
  report: Report | undefined;
  /** What each bench had chosen, so that it is there again after a walk. */
  readonly memory: Map<string, unknown> = new Map();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(readonly request: Request, readonly gallery: Gallery, private render: () => void) {}

  refresh(): void {
    this.revision += 1;
    this.render();
  }

  say(report: Report | undefined): void {
    this.report = report;
    this.render();
  }

  /** Runs after all that was asked before it, and tells whether it went well. It may say a line. */
  run(work: () => Promise<unknown>): Promise<boolean> {
    const done = this.#queue.then(work).then(
      (text) => (this.report = typeof text === "string" ? { text } : undefined, true),
      (error) => {
        const text = messageOf(error).replace(/^content\.\w+: /, "");
        return (this.report = { text, isError: true }, false);
      },
    ).finally(() => this.refresh());
    return this.#queue = done;
  }

  get<T>(kind: string, id: string): Promise<T> {
    return this.request<T>("content.get", { kind, id });
  }

  list(kind: string): Promise<string[]> {
    return this.request<string[]>("content.list", { kind });
  }

  async all<T>(kind: string): Promise<Record<string, T>> {
    const ids = await this.list(kind);
    return Object.fromEntries(
      await Promise.all(ids.map(async (id) => [id, await this.get(kind, id)])),
    );
  }

  /** One step to undo. */
  edit(make: () => Promise<Entries>): Promise<boolean> {
    return this.run(async () => this.request("content.edit", { put: await make() as JsonObject }));
  }

  /** Reads the entry when its turn comes, so that quick strokes build on each other. */
  change<T extends object>(kind: string, id: string, revise: (value: T) => T): Promise<boolean> {
    return this.edit(async () => ({ [kind]: { [id]: revise(await this.get<T>(kind, id)) } }));
  }

  /** Like `edit`, but never over what is there. */
  create(entries: Entries): Promise<boolean> {
    return this.edit(async () => {
      for (const [kind, values] of Object.entries(entries)) {
        const taken = (await this.list(kind)).find((id) => Object.hasOwn(values, id));
        if (taken) throw new Error(`There is a ${kind} "${taken}" already.`);
      }
      return entries;
    });
  }
}

export const WorkshopContext: Context<Workshop> = createContext<Workshop>(undefined!);

/** State that outlasts the editor's closing. */
export function useKept<T>(name: string, first: T): [T, (value: T) => void] {
  const { memory } = useContext(WorkshopContext);
  const [, redraw] = useState({});
  const set = (value: T): void => {
    memory.set(name, value);
    redraw({});
  };
  return [memory.has(name) ? memory.get(name) as T : first, set];
}

/**
 * The latest answer, asked again when the content or `inputs` change. One question is under way at
 * a time, so a drag never runs ahead of the engine. A failure keeps the answer before it.
 */
export function useAnswer<T>(ask: () => Promise<T>, inputs: unknown[] = []): T | undefined {
  const { revision } = useContext(WorkshopContext);
  const [answer, setAnswer] = useState<T>();
  const line = useRef<{ next?: () => Promise<T>; isBusy?: boolean }>({}).current;
  useEffect(() => {
    line.next = ask;
    if (line.isBusy) return;
    line.isBusy = true;
    (async () => {
      for (let next; (next = line.next);) {
        line.next = undefined;
        await next().then((value) => setAnswer(() => value), () => {});
      }
      line.isBusy = false;
    })();
  }, [revision, ...inputs]);
  return answer;
}

/** A copy with `value` under `key` or, without one, nothing there. */
export function withMember<T>(
  record: Readonly<Record<string, T>>,
  key: string,
  value?: NoInfer<T>,
): Record<string, T> {
  const { [key]: _, ...others } = record;
  return value === undefined ? others : { ...record, [key]: value };
}

/** `door`, or else `door-2`, `door-3` and so on. */
export function freshName(stem: string, taken: readonly string[]): string {
  let name = stem;
  for (let n = 2; taken.includes(name); n++) name = `${stem}-${n}`;
  return name;
}
