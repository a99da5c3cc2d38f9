import { html } from "hono/html";
import type { Game } from "../games.ts";
import { LIMITS } from "../limits.ts";
import { form, type Html } from "./frame.ts";
import { optionFields } from "./options.ts";

export function gamesPage(games: readonly Game[]): Html {
  const first = (game: Game): number =>
    Number(game.seats > 1) * 2 + Math.sign(game.categories.length);
  return html`<div class="grid">${
    games.toSorted((a, b) => first(b) - first(a)).map(gameCard)
  }</div>`;
}

function gameCard({ id, title, description, seats, categories, picture, bundle }: Game): Html {
  const game = html`<input type="hidden" name="game" value="${id}">`;
  const settings = html`
    ${game}
        <label>Lobby name <input name="title" maxlength="${LIMITS
          .nameLength}" placeholder="Optional"></label>
        <label>Seats <input name="seats" type="number" min="1" max="${seats}" value="${Math.min(
          seats,
          8,
        )}"></label>
        ${optionFields(bundle)}
        <label class="check"><input name="public" type="checkbox"> List it for anyone to join</label>
        <div class="row">
      <button class="primary">Open the lobby</button>
      <button type="button" popovertarget="host-${id}" popovertargetaction="hide">Cancel</button>
    </div>
  `;
  return html`<section class="card game" aria-label="${title}">
    <a class="picture" href="/play/${id}/" tabindex="-1" aria-hidden="true">
      ${picture ? html`<img src="/play/${id}/picture.png" alt="">` : title}
    </a>
    <h2>${title}</h2>
    <p>
      <span class="badge">${seats > 1 ? `Up to ${seats} players` : "One player"}</span>
      ${categories.length > 0 && html`<a class="badge" href="/leaderboards#${id}">Ranked</a>`}
    </p>
    <p class="muted grow">${description}</p>
    <div class="row">
      <a class="button primary" href="/play/${id}/">Play alone</a>
      ${seats > 1 && form("POST /api/matchmaking", html`${game}<button>Find a match</button>`)}
      ${seats > 1 && html`<button popovertarget="host-${id}">Host</button>`}
    </div>
    ${
    seats > 1 && html`<div class="card" id="host-${id}" popover>
      <h2>Host ${title}</h2>${form("POST /api/lobbies", settings)}
    </div>`
  }
  </section>`;
}
