import { html } from "hono/html";
import { duration, figure } from "../../engine/scene/figures.ts";
import type { Account, Board } from "../../rpc/cloud/api.ts";
import type { Hub } from "../hub.ts";
import { boardsOf, TOP } from "../ranking/boards.ts";
import type { Statistics } from "../ranking/statistics.ts";
import { card, type Html, table, time } from "./frame.ts";

export async function leaderboardsPage({ db, games }: Hub, me?: Account): Promise<Html> {
  const sections = [];
  for (const game of games.all.filter(({ categories }) => categories.length > 0)) {
    const boards = (await boardsOf(db, game, TOP, me?.id)).map((it) => boardCard(game.id, it, me));
    sections.push(html`<div id="${game.id}"><h2 class="group">${game.title}</h2>${boards}</div>`);
  }
  const lead = sections.length > 0
    ? "Each score was checked by playing its run again. Start a ranked run from inside a game."
    : "No game here has a leaderboard.";
  return html`<p class="muted">${lead}</p>${sections}`;
}

function boardCard(game: string, board: Board, me: Account | undefined): Html {
  const rows = board.entries.map(
    ({ rank, player, name, score, note, seconds, date, hasReplay }) => {
      const replay = `/api/games/${game}/boards/${encodeURIComponent(board.id)}/${player}/replay`;
      return [
        html`<b class="rank" data-rank="${rank}">${rank}</b>`,
        html`<a href="/players/${player}"><bdi>${name}</bdi></a>
        ${player === me?.id && html`<span class="badge">You</span>`}<small>${note}</small>`,
        html`<b title="${score}">${figure(score, board)}</b>`,
        duration(seconds),
        time(date),
        hasReplay && html`
          <div class="row end">
            <a class="button" href="/play/${game}/#replay=${encodeURIComponent(replay)}">Watch</a>
          </div>
        `,
      ];
    },
  );
  const columns = ["Rank", "Player", "Score", "Game time", "When", ""];
  return card(board.label, table(columns, rows, "Nobody has a place here yet."));
}

export function statisticsPage({ games }: Hub, { since, games: played }: Statistics): Html {
  const cards = played.map(({ game, matches, wins, runs, verifiedRuns, seconds, bests }) => {
    const figures = [
      ...matches > 0 ? [["Matches", matches], ["Wins", wins]] : [],
      ...runs > 0 ? [["Ranked runs", runs], ["Verified", verifiedRuns]] : [],
      ["Game time", duration(seconds)],
      ...bests.map((best) => [`${best.label}, rank ${best.rank}`, figure(best.score, best)]),
    ].map(([label, value]) =>
      html`
        <div>
          <dt>${label}</dt>
          <dd>${value}</dd>
        </div>
      `
    );
    return card(games.get(game).title, html`<dl>${figures}</dl>`);
  });
  return html`<p class="muted">Here since ${time(since)}</p>
    ${cards.length > 0 ? cards : html`<p>No matches or ranked runs yet.</p>`}`;
}
