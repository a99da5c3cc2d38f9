import { and, or } from "drizzle-orm";
import { html } from "hono/html";
import { duration } from "../../engine/scene/figures.ts";
import type { Account } from "../../rpc/cloud/api.ts";
import type { Hub } from "../hub.ts";
import { isOpen } from "../matches/nodes.ts";
import { IS_WATCHABLE, listMatches, type Lobby, seenBy } from "../matches/records.ts";
import { card, type Html, table, time } from "./frame.ts";

const PHASES = { waiting: "Waiting", playing: "Playing", paused: "Paused", over: "Over" };

export async function lobbiesPage(hub: Hub, me: Account | undefined): Promise<Html> {
  const { db, games } = hub;
  const visible = or(seenBy(db), me && seenBy(db, me.id));
  const named = ({ title, kind, game }: Lobby): unknown[] => [
    html`${title} ${kind === "private" && html`<span class="badge">Private</span>`}`,
    games.find(game)?.title ?? game,
  ];
  const open = (await listMatches(db, and(isOpen(hub), visible))).map((it) => [
    ...named(it),
    `${it.players} of ${it.seats}`,
    PHASES[it.phase],
    html`
      <div class="row end">
        <button data-copy="/join/${it.id}">Copy invite</button>
        <a class="button" href="/join/${it.id}?spectate">Watch</a>
        <a class="button primary" href="/join/${it.id}">Join</a>
      </div>
    `,
  ]);
  const past = (await listMatches(db, and(IS_WATCHABLE, visible))).map((it) => [
    ...named(it),
    it.players,
    duration(it.seconds),
    time(it.createdAt),
    html`<div class="row end"><a class="button" href="/join/${it.id}">Watch the replay</a></div>`,
  ]);
  return html`<div data-live>
    ${
    card(
      "Open now",
      table(
        ["Lobby", "Game", "Players", "State", ""],
        open,
        "No lobby is open. Host one from the games.",
      ),
    )
  }
    ${
    card(
      "Finished",
      table(["Match", "Game", "Players", "Length", "When", ""], past, "No match has finished yet."),
    )
  }
  </div>`;
}
