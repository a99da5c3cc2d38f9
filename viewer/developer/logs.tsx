import type { ComponentChildren, VNode } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import type { KeptReport } from "../../rpc/reports.ts";
import { usePolled } from "../desk/polling.ts";
import { Engine } from "../desk/services.ts";
import { type EventLog, passes } from "./event_log.ts";

const POLL_MS = 300;
const MOST_SHOWN = 200;
const MOST_CHARACTERS = 500;

export function Events({ log }: { log: EventLog }): VNode {
  const [filter, setFilter] = useState("");
  const [events = [], refresh] = usePolled(() => Promise.resolve(log.matching(filter)), POLL_MS, [
    filter,
  ]);
  function clear(): void {
    log.clear();
    refresh();
  }
  return (
    <Log filter={filter} onFilter={setFilter} onClear={clear} isEmpty={events.length === 0}>
      {events.slice(-MOST_SHOWN).reverse().map(({ serial, tick, type, data }) => (
        <li key={serial}>
          <time>{tick}</time> <b>{type}</b> {JSON.stringify(data).slice(0, MOST_CHARACTERS)}
        </li>
      ))}
    </Log>
  );
}

/** Faults and `ctx.log` lines. The host keeps them, so those from before the page opened show. */
export function Reports(): VNode {
  const request = useContext(Engine);
  const [filter, setFilter] = useState("");
  const cleared = useRef(0);
  const [reports = [], refresh] = usePolled(
    () => request<KeptReport[]>("mod.reports", { after: cleared.current }),
    2 * POLL_MS,
  );
  function clear(): void {
    cleared.current = reports.at(-1)?.serial ?? cleared.current;
    refresh();
  }
  const shown = reports.filter((it) => passes(filter, `${it.kind} ${it.plugin} ${it.message}`));
  return (
    <Log filter={filter} onFilter={setFilter} onClear={clear} isEmpty={shown.length === 0}>
      {shown.slice(-MOST_SHOWN).reverse().map(({ serial, kind, plugin, tick, message, count }) => (
        <li key={serial} data-tone={kind === "fault" ? "bad" : undefined}>
          <time>{tick}</time> <b>{plugin}</b> {message} {count > 1 && <small>×{count}</small>}
        </li>
      ))}
    </Log>
  );
}

interface Props {
  filter: string;
  isEmpty: boolean;
  children: ComponentChildren;
  onFilter(filter: string): void;
  onClear(): void;
}

function Log({ filter, isEmpty, children, onFilter, onClear }: Props): VNode {
  return (
    <>
      <div class="fields">
        <input
          type="text"
          aria-label="Filter"
          placeholder="Filter: word -unwanted"
          value={filter}
          onInput={(event) => onFilter(event.currentTarget.value)}
        />
        <button type="button" class="action" onClick={onClear}>Clear</button>
      </div>
      <ul class="lines output">{isEmpty ? <li data-tone="muted">Nothing yet.</li> : children}</ul>
    </>
  );
}
