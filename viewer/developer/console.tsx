import type { VNode } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf, usePolled } from "../desk/polling.ts";
import { Engine } from "../desk/services.ts";
import { completions, type MethodEntry, readCommand } from "./command_line.ts";
import { JsonView } from "./json_view.tsx";

const POLL_MS = 3000;
const MOST_KEPT = 100;
const MOST_OFFERED = 5;

interface Exchange {
  serial: number;
  line: string;
  answer?: VNode;
}

/** It outlives the panel, so that closing that forgets nothing. */
const transcript: Exchange[] = [];

export function Console(): VNode {
  const request = useContext(Engine);
  const [known] = usePolled(() => request<{ methods: MethodEntry[] }>("rpc.discover", {}), POLL_MS);
  const [line, setLine] = useState("");
  const [exchanges, setExchanges] = useState([...transcript]);
  /** How many lines back in the history the one on show is. */
  const back = useRef(0);
  const input = useRef<HTMLInputElement>(null);
  const output = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => input.current!.focus(), []);
  useLayoutEffect(() => output.current!.scrollTo(0, output.current!.scrollHeight), [exchanges]);
  const offered = line.trim() ? completions(line, known?.methods ?? []).slice(0, MOST_OFFERED) : [];

  async function run(typed: string): Promise<void> {
    const exchange: Exchange = { serial: (transcript.at(-1)?.serial ?? 0) + 1, line: typed };
    if (transcript.push(exchange) > MOST_KEPT) transcript.shift();
    setExchanges([...transcript]);
    setLine("");
    back.current = 0;
    try {
      const { method, params } = readCommand(typed);
      exchange.answer = <JsonView value={await request(method, params)} />;
    } catch (error) {
      exchange.answer = <pre data-tone="bad">{messageOf(error)}</pre>;
    }
    setExchanges([...transcript]);
  }

  function onKey(event: KeyboardEvent): void {
    const { key, shiftKey, isComposing } = event;
    const typed = input.current!.value.trim();
    if (isComposing) return;
    if (key === "Enter" && typed) run(typed);
    else if (key === "Tab" && !shiftKey && offered.length > 0) setLine(offered[0].line);
    else if (key === "ArrowUp" || key === "ArrowDown") {
      const lines = ["", ...new Set(transcript.map(({ line }) => line).reverse())];
      const wanted = back.current + (key === "ArrowUp" ? 1 : -1);
      back.current = Math.max(0, Math.min(wanted, lines.length - 1));
      setLine(lines[back.current]);
    } else return;
    event.preventDefault();
  }

  return (
    <>
      <div class="output" ref={output} role="log">
        {exchanges.length === 0 && (
          <p data-tone="muted">
            Type a method and its params, such as “world.step ticks: 20”. Tab completes; ↑ and ↓ go
            through the history.
          </p>
        )}
        {exchanges.map(({ serial, line, answer }) => (
          <div key={serial} class="exchange">
            <b>{line}</b>
            {answer ?? <pre>…</pre>}
          </div>
        ))}
      </div>
      <div class="offers">
        {offered.map((offer) => (
          <button
            key={offer.label}
            type="button"
            tabIndex={-1}
            onClick={() => setLine(offer.line)}
          >
            <b>{offer.label}</b> <small>{offer.note}</small>
          </button>
        ))}
      </div>
      <div class="fields">
        <input
          ref={input}
          type="text"
          aria-label="Command"
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          value={line}
          onInput={(event) => setLine(event.currentTarget.value)}
          onKeyDown={onKey}
        />
      </div>
    </>
  );
}
