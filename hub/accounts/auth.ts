/** Sessions, signed tokens and passwords are better-auth's. Only `routes.ts` is open to the network. */
import { drizzleAdapter } from "better-auth/adapters/drizzle";
import { betterAuth } from "better-auth/minimal";
import { anonymous } from "better-auth/plugins/anonymous";
import { bearer } from "better-auth/plugins/bearer";
import { account, session, user, verification } from "../db/auth_schema.ts";
import type { Database } from "../db/database.ts";

export const PASSWORD = { min: 8, max: 128 } as const;

export type Auth = ReturnType<typeof createAuth>;

interface Settings {
  secret: string;
  url: string | undefined;
  sessionDays: number;
}

// deno-lint-ignore explicit-function-return-type -- Its type is made by its plugins.
export function createAuth(db: Database, { secret, url, sessionDays }: Settings) {
  return betterAuth({
    secret,
    baseURL: url ?? "http://127.0.0.1",
    database: drizzleAdapter(db, {
      provider: "pg",
      schema: { user, session, account, verification },
    }),
    emailAndPassword: {
      enabled: true,
      minPasswordLength: PASSWORD.min,
      maxPasswordLength: PASSWORD.max,
    },
    session: { expiresIn: sessionDays * 86_400 },
    user: { additionalFields: { formerly: { type: "string[]", required: false, input: false } } },
    advanced: {
      cookiePrefix: "tickwright",
      useSecureCookies: url?.startsWith("https:") ?? false,
      ipAddress: { disableIpTracking: true },
    },
    telemetry: { enabled: false },
    logger: { disabled: true },
    plugins: [
      // `merge.ts` removes a guest, in the transaction that moves what it had.
      anonymous({ disableDeleteAnonymousUser: true }),
      bearer({ requireSignature: true }),
    ],
  });
}
