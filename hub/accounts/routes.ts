import { makeSignature } from "better-auth/crypto";
import { eq } from "drizzle-orm";
import { type Context, Hono } from "hono";
import { z } from "zod";
import { lock, newId } from "../db/database.ts";
import { account, user } from "../db/schema.ts";
import { addressOf } from "../http/guards.ts";
import { bodyOf, NAME, refuse } from "../http/input.ts";
import type { Hub } from "../hub.ts";
import { PASSWORD } from "./auth.ts";
import {
  accountFor,
  credentialsOf,
  hold,
  passOn,
  signedIn,
  signedInOrGuest,
  visitorOf,
} from "./identity.ts";
import { merge } from "./merge.ts";

const EMAIL = z.string().trim().toLowerCase().max(254).pipe(z.email());
const OLD = z.string().max(PASSWORD.max);
const NEW = OLD.min(PASSWORD.min);

const bearing = (token: string): Headers => new Headers({ authorization: `Bearer ${token}` });

export function accountRoutes(hub: Hub): Hono {
  const app = new Hono();
  const { db, auth } = hub;

  /** Hashing a password is slow on purpose, and trying one is a guess. */
  async function payForPassword(c: Context, email: string): Promise<void> {
    await hub.rates.spend("passwords", addressOf(hub, c));
    await hub.rates.spend("guesses", email);
  }

  app.get("/account", async (c) => c.json(await signedIn(hub, c)));

  app.post("/account", async (c) => {
    const { name } = await bodyOf(c, { name: NAME.optional() });
    return c.json(await signedInOrGuest(hub, c, name));
  });

  app.patch("/account", async (c) => {
    const { name } = await bodyOf(c, { name: NAME });
    const me = await signedIn(hub, c);
    await db.update(user).set({ name }).where(eq(user.id, me.id));
    return c.json({ ...me, name });
  });

  // The account stays the same row, so its tokens, seats and all that it has stay too.
  app.post("/account/link", async (c) => {
    const { email, password } = await bodyOf(c, { email: EMAIL, password: NEW });
    const me = await signedIn(hub, c);
    await payForPassword(c, email);
    const hash = await (await auth.$context).password.hash(password);
    await db.transaction(async (tx) => {
      await lock(tx, `email ${email}`);
      if (!(await hold(tx, me.id)).isAnonymous) refuse(409, "This account has an email already.");
      if (await tx.$count(user, eq(user.email, email)) > 0) {
        refuse(409, "That email has an account. Sign in to it, and all that you have goes along.");
      }
      await tx.update(user).set({ email, isAnonymous: false }).where(eq(user.id, me.id));
      const login = { providerId: "credential", accountId: me.id, password: hash };
      await tx.insert(account).values({ id: newId(), userId: me.id, ...login });
    });
    return c.json({ ...me, email });
  });

  app.post("/account/password", async (c) => {
    const body = await bodyOf(c, { currentPassword: OLD, newPassword: NEW });
    const { email } = await signedIn(hub, c);
    await payForPassword(c, email ?? refuse(409, "A guest has no password to change."));
    const { headers } = await auth.api.changePassword({
      body: { ...body, revokeOtherSessions: true },
      headers: credentialsOf(c),
      returnHeaders: true,
    });
    return c.json({ token: passOn(c, headers) });
  });

  // The cookie is closed to scripts, so a page asks for the token that another program is to use.
  app.post("/account/token", async (c) => {
    const { id } = await signedIn(hub, c);
    await hub.rates.spend("guests", addressOf(hub, c));
    const { token } = await (await auth.$context).internalAdapter.createSession(id);
    return c.json({ token: `${token}.${await makeSignature(token, hub.secret)}` });
  });

  app.post("/account/absorb", async (c) => {
    const { token } = await bodyOf(c, { token: z.string().regex(/^[!-~]+$/) });
    const [me, other] = [await signedIn(hub, c), await accountFor(hub, bearing(token))];
    if (other) await merge(db, other.id, me.id);
    return c.json(await signedIn(hub, c));
  });

  app.delete("/account", async (c) => {
    const { password } = await bodyOf(c, { password: OLD.default("") });
    const { id, email } = await signedIn(hub, c);
    const headers = credentialsOf(c);
    if (email) {
      await payForPassword(c, email);
      await auth.api.verifyPassword({ body: { password }, headers });
    }
    await db.delete(user).where(eq(user.id, id));
    passOn(c, (await auth.api.signOut({ headers, returnHeaders: true })).headers);
    return c.body(null, 204);
  });

  app.post("/session", async (c) => {
    const body = await bodyOf(c, { email: EMAIL, password: OLD });
    await payForPassword(c, body.email);
    const before = await accountFor(hub, credentialsOf(c));
    const { headers, response } = await auth.api
      .signInEmail({ body, headers: new Headers(), returnHeaders: true });
    if (before) await merge(db, before.id, response.user.id);
    const token = passOn(c, headers);
    return c.json({ ...await accountFor(hub, bearing(token)), token });
  });

  app.delete("/session", async (c) => {
    if ((await visitorOf(hub, c))?.email === null) {
      refuse(409, "A guest could never sign in again. Link an email first, or delete the account.");
    }
    const { headers } = await auth.api.signOut({ headers: credentialsOf(c), returnHeaders: true });
    passOn(c, headers);
    return c.body(null, 204);
  });

  return app;
}
