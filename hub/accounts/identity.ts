/** Whose request it is. */
import { eq } from "drizzle-orm";
import type { Context } from "hono";
import type { Account } from "../../rpc/cloud/api.ts";
import type { Database } from "../db/database.ts";
import { user } from "../db/schema.ts";
import { addressOf } from "../http/guards.ts";
import { refuse } from "../http/input.ts";
import type { Hub } from "../hub.ts";

const SIGNED_OUT = "You are not signed in, or your token has expired.";

/** A token stands alone: one that is not valid never falls back on a cookie. */
export function credentialsOf(c: Context): Headers {
  const name = c.req.header("authorization") ? "authorization" : "cookie";
  return new Headers({ [name]: c.req.header(name) ?? "" });
}

/** Gives the browser the cookies that better-auth has set. Returns the token, if there is a new one. */
export function passOn(c: Context, headers: Headers): string {
  if (!c.req.header("authorization")) {
    for (const cookie of headers.getSetCookie()) c.header("set-cookie", cookie, { append: true });
  }
  return headers.get("set-auth-token") ?? "";
}

export async function accountFor(
  hub: Hub,
  credentials: Headers,
  c?: Context,
): Promise<Account | undefined> {
  const { headers, response } = await hub.auth.api
    .getSession({ headers: credentials, returnHeaders: true });
  if (c) passOn(c, headers);
  if (!response) return undefined;
  const { id, name, email, isAnonymous, formerly } = response.user;
  return { id, name, email: isAnonymous ? null : email, formerly: formerly ?? [] };
}

export function visitorOf(hub: Hub, c: Context): Promise<Account | undefined> {
  return accountFor(hub, credentialsOf(c), c);
}

export async function signedIn(hub: Hub, c: Context): Promise<Account> {
  return await visitorOf(hub, c) ?? refuse(401, SIGNED_OUT);
}

/** The sender's account, or a new guest's, with its token, if the sender claims to have none. */
export async function signedInOrGuest(
  hub: Hub,
  c: Context,
  chosen?: string,
): Promise<Account & { token?: string }> {
  const known = await (c.req.header("authorization") ? signedIn : visitorOf)(hub, c);
  if (known) return known;
  await hub.rates.spend("guests", addressOf(hub, c));
  const { headers, response } = await hub.auth.api
    .signInAnonymous({ headers: new Headers(), returnHeaders: true });
  const { id } = response.user;
  const name = chosen ?? `Guest ${1000 + crypto.getRandomValues(new Uint32Array(1))[0] % 9000}`;
  await hub.db.update(user).set({ name }).where(eq(user.id, id));
  return { id, name, email: null, formerly: [], token: passOn(c, headers) };
}

/** Until the transaction ends, no other that holds this account runs, in any process. */
export async function hold(transaction: Database, id: string): Promise<{ isAnonymous: boolean }> {
  const [found] = await transaction.select({ isAnonymous: user.isAnonymous }).from(user)
    .where(eq(user.id, id)).for("update");
  return found ?? refuse(401, SIGNED_OUT);
}
