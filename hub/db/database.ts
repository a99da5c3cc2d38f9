import { fileURLToPath } from "node:url";
import { sql } from "drizzle-orm";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import journal from "./migrations/meta/_journal.json" with { type: "json" };

/** Either kind of database, or a transaction in one. */
export type Database = PgDatabase<PgQueryResultHKT>;

export interface Connection {
  db: Database;
  /** Does what a database with no processes of its own cannot do for itself. */
  tidy(): Promise<void>;
  close(): Promise<void>;
}

/** A folder for PGlite, or the address of a PostgreSQL database. */
export type Place = { folder: string } | { url: string };

export const MIGRATIONS = {
  migrationsFolder: fileURLToPath(new URL("migrations", import.meta.url)),
};

/** Opens a database and brings its tables up to date. */
export async function connect(
  place: Place,
  onError: (error: unknown) => void,
): Promise<Connection> {
  const connection = "url" in place
    ? await (await import("./postgres.ts")).openPostgres(place.url, onError)
    : await (await import("./embedded.ts")).openEmbedded(place.folder);
  const [{ applied }] = await connection.db.select({ applied: sql`count(*)`.mapWith(Number) })
    .from(sql`drizzle.__drizzle_migrations`);
  if (applied <= journal.entries.length) return connection;
  await connection.close();
  throw new Error(
    `The database has had ${applied} migrations, and this version of the hub knows ` +
      `${journal.entries.length}. Run the newer version.`,
  );
}

/** Waits until no other transaction, in any process, holds this name. */
export async function lock(transaction: Database, name: string): Promise<void> {
  await transaction.execute(sql`select pg_advisory_xact_lock(hashtext(${name}))`);
}

/** 128 random bits, fit for an address. */
export function newId(): string {
  return crypto.getRandomValues(new Uint8Array(16)).toHex();
}
