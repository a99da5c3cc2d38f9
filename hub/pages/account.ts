import { html } from "hono/html";
import type { Account } from "../../rpc/cloud/api.ts";
import { PASSWORD } from "../accounts/auth.ts";
import type { Hub } from "../hub.ts";
import { LIMITS } from "../limits.ts";
import { listSaves } from "../saves/store.ts";
import { card, form, type Html, table, time } from "./frame.ts";

const UNITS = ["bytes", "KiB", "MiB", "GiB"];
const EMAIL =
  html`<label>Email <input name="email" type="email" autocomplete="username" required></label>`;

function password(label: string, name: string, use: "new" | "current"): Html {
  return html`<label>${label} <input name="${name}" type="password" autocomplete="${use}-password"
    minlength="${PASSWORD.min}" maxlength="${PASSWORD.max}" required></label>`;
}

function naming(route: string, name: string, submit: string): Html {
  return form(
    route,
    html`
      <label>Name <input name="name" value="${name}" maxlength="${LIMITS
        .nameLength}" required></label>
      <button>${submit}</button>
    `,
  );
}

const note = (text: string): Html => html`<p class="muted">${text}</p>`;

export async function accountPage(
  hub: Hub,
  me: Account | undefined,
  origin: string,
): Promise<Html> {
  const signIn = card(
    "Sign in",
    form(
      "POST /api/session",
      html`
        ${me && note("All that you have as a guest goes with you.")}
        ${EMAIL}${password("Password", "password", "current")}<button>Sign in</button>
      `,
    ),
  );
  if (!me) {
    const start = card(
      "Play as a guest",
      html`${note("You need no email. You can link one later.")}
      ${naming("POST /api/account", "", "Start")}`,
    );
    return html`<div class="grid">${start}${signIn}</div>`;
  }
  const link = card(
    "Keep this account",
    form(
      "POST /api/account/link",
      html`
        ${note(
          "A guest lives in this browser alone. With an email and a password you can play anywhere.",
        )}
        ${EMAIL}${password("Password", "password", "new")}<button class="primary">Link</button>
      `,
    ),
  );
  const change = card(
    "Password",
    form(
      "POST /api/account/password",
      html`
        ${note("Changing it signs you out everywhere else.")}
        ${password("Present password", "currentPassword", "current")}
        ${password("New password", "newPassword", "new")}<button>Change</button>
      `,
    ),
  );
  const profile = card(
    "Profile",
    html`${note(me.email ? `Signed in as ${me.email}` : "You are a guest.")}
    ${naming("PATCH /api/account", me.name, "Rename")}
    ${me.email && form("DELETE /api/session", html`<button>Sign out</button>`)}`,
  );
  const programs = card(
    "Other programs",
    form(
      "POST /api/account/token",
      html`
        ${note("A token lets a game on your computer, or a bot, act as you. Keep it secret.")}
        <code>tickwright play GAME --hub ${origin} --hub-token TOKEN</code>
        <button data-shows="token">Make a token</button>
      `,
    ),
  );
  const end = card(
    "Leave",
    form(
      "DELETE /api/account",
      html`
        ${note("This deletes your cloud saves, scores and statistics for good.")}
        ${me.email && password("Password", "password", "current")}
        <button class="danger">Delete this account</button>
      `,
      "Delete this account for good?",
    ),
  );
  return html`<div class="grid">${profile}${me.email ? change : [link, signIn]}</div>
    ${await savesCard(hub, me)}<div class="grid">${programs}${end}</div>`;
}

/** In the units that the limits are set in. */
function size(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(bytes || 1) / 10), UNITS.length - 1);
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${UNITS[power]}`;
}

async function savesCard({ db, games, limits }: Hub, me: Account): Promise<Html> {
  const saves = await listSaves(db, me.id);
  const rows = saves.map(({ game, slot, bytes, writtenAt }) => {
    const path = `/api/saves/${game}/${slot}`;
    const remove = form(
      `DELETE ${path}`,
      html`<button>Delete</button>`,
      `Delete "${slot}" from the hub?`,
    );
    const actions =
      html`<div class="row end"><a class="button" href="${path}">Download</a>${remove}</div>`;
    return [games.find(game)?.title ?? game, slot, size(bytes), time(writtenAt), actions];
  });
  const used = size(saves.reduce((sum, { bytes }) => sum + bytes, 0));
  return card(
    "Cloud saves",
    html`
      ${table(
        ["Game", "Slot", "Size", "Saved", ""],
        rows,
        "A game that you play alone keeps its saves here.",
      )}
      ${note(
        `${saves.length} of ${limits.savesEach} saves, ${used} of ${size(limits.saveBytesEach)}`,
      )}
    `,
  );
}
