/** What every page has around it. `html` escapes all that it is given, so users' text stays text. */
import type { Context } from "hono";
import { html } from "hono/html";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Account } from "../../rpc/cloud/api.ts";

export type Html = ReturnType<typeof html>;

const POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'";
const PLACES = [["/", "Games"], ["/lobbies", "Lobbies"], ["/leaderboards", "Leaderboards"]];

export async function page(
  c: Context,
  { title, me, status }: { title: string; me?: Account; status?: ContentfulStatusCode },
  body: Html,
): Promise<Response> {
  const own = me ? [[`/players/${me.id}`, "Statistics"]] : [];
  const links = [...PLACES, ...own, ["/account", me?.name ?? "Account"]].map(([path, label]) =>
    html`<a href="${path}" aria-current="${path === c.req.path ? "page" : "false"}">${label}</a>`
  );
  const document = html`
    <!DOCTYPE html>
    <html lang="en">
      <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>${title} · Tickwright</title>
        <link rel="icon" href="data:,">
        <link rel="stylesheet" href="/hub.css">
        <script type="module" src="/hub.js"></script>
      </head>
      <body>
        <header><a class="brand" href="/">Tickwright</a><nav>${links}</nav></header>
        <main><h1>${title}</h1>${body}</main>
      </body>
    </html>
  `;
  return await c.html(document, status, { "content-security-policy": POLICY });
}

export function errorPage(
  c: Context,
  status: ContentfulStatusCode,
  error: string,
): Promise<Response> {
  const body = html`
    <p>${error}</p>
    <p><a class="button" href="/">Back to the games</a></p>
  `;
  return page(c, { title: status === 404 ? "Not found" : "That did not work", status }, body);
}

export function table(columns: string[], rows: unknown[][], ifEmpty: string): Html {
  if (rows.length === 0) return html`<p class="muted">${ifEmpty}</p>`;
  return html`
    <div class="scroll">
      <table>
        <thead>
          <tr>${columns.map((label) => html`<th scope="col">${label}</th>`)}</tr>
        </thead>
        <tbody>${rows.map((row) =>
          html`<tr>${row.map((cell, i) => html`<td data-label="${columns[i]}">${cell}</td>`)}</tr>`
        )}</tbody>
      </table>
    </div>
  `;
}

export function card(title: string, body: Html): Html {
  return html`<section class="card" aria-label="${title}"><h2>${title}</h2>${body}</section>`;
}

/** `script.js` sends its fields as JSON to `route`, such as `POST /api/lobbies`. */
export function form(route: string, fields: Html, confirm = ""): Html {
  return html`<form method="post" data-route="${route}" data-confirm="${confirm}">
    ${fields}<output role="alert"></output>
  </form>`;
}

/** The page's script writes it in the reader's own way. */
export function time(milliseconds: number): Html {
  const iso = new Date(milliseconds).toISOString();
  return html`<time datetime="${iso}">${iso.slice(0, 10)}</time>`;
}
