import type { VNode } from "preact";
import { homeAddress, Leave } from "../shell/home.tsx";
import type { LinkState } from "../link/link.ts";

export function Connection({ state }: { state: LinkState }): VNode | null {
  if (state === "live") return null;
  if (state !== "refused") {
    return (
      <p class="connection" role="alert">
        {state === "connecting" ? "Loading…" : "Reconnecting…"}
      </p>
    );
  }
  return (
    <Obstacle title="This address cannot open the game">
      Its token is missing or wrong. Open the address that the server printed, including the part
      after #token=. A restarted server may have a new one.
    </Obstacle>
  );
}

/** Says why there is no game to show. */
export function Obstacle({ title, children }: { title: string; children: string }): VNode {
  return (
    <div class="backdrop obstacle">
      <div class="panel dialog" role="alert">
        <header>
          <h2>{title}</h2>
        </header>
        <p class="panel-body">{children}</p>
        {homeAddress() && (
          <div class="panel-body column">
            <Leave />
          </div>
        )}
      </div>
    </div>
  );
}
