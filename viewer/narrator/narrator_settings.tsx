import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Request } from "../link/link.ts";

interface Status {
  available: boolean;
  on: boolean;
  problem?: string;
}

export function NarratorSettings({ request }: { request: Request }): VNode | null {
  const [status, setStatus] = useState<Status>();
  // With no connection, or in a game with no parser, there is nothing to show or to switch.
  const load = () => request<Status>("narrator.status", {}).then(setStatus, () => {});
  useEffect(() => void load(), []);
  if (!status?.available) return null;
  return (
    <div class="options">
      <label>
        <span>Ask a model about lines that the parser cannot place</span>
        <input
          type="checkbox"
          checked={status.on}
          onChange={({ currentTarget: { checked: on } }) => {
            setStatus({ ...status, on });
            request("narrator.set", { on }).then(load, load);
          }}
        />
      </label>
      {status.problem && <p role="alert">On the last line, {status.problem}.</p>}
    </div>
  );
}
