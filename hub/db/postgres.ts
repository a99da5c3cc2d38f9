import { drizzle } from "drizzle-orm/node-postgres";
import { migrate } from "drizzle-orm/node-postgres/migrator";
import pg from "pg";
import { type Connection, MIGRATIONS } from "./database.ts";

export async function openPostgres(
  connectionString: string,
  onError: (error: unknown) => void,
): Promise<Connection> {
  const settings = { connectionString, connectionTimeoutMillis: 15_000 };
  const migrator = new pg.Client(settings).on("error", onError);
  try {
    await migrator.connect();
    // Processes that start together take turns. The lock ends with the connection.
    await migrator.query("select pg_advisory_lock(hashtext('tickwright migrations'))");
    await migrate(drizzle(migrator), MIGRATIONS);
  } catch (error) {
    const { message } = ((error as Error).cause ?? error) as Error;
    throw new Error(`Cannot use the database at ${migrator.host}:${migrator.port}: ${message}.`);
  } finally {
    await migrator.end();
  }
  // A connection that breaks, idle or in a transaction, emits an error that would end the process.
  const pool = new pg.Pool(settings).on("error", () => {})
    .on("connect", (client) => client.on("error", onError));
  return { db: drizzle(pool), tidy: () => Promise.resolve(), close: () => pool.end() };
}
