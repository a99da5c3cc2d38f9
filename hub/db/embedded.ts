import { existsSync, fsyncSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { migrate } from "drizzle-orm/pglite/migrator";
import { type Connection, MIGRATIONS } from "./database.ts";

/** PGlite starts with syncing off, which is `-F`. */
const START = [
  ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
  ...["wal_sync_method=fsync", "shared_buffers=32MB"].flatMap((setting) => ["-c", setting]),
];

export async function openEmbedded(folder: string): Promise<Connection> {
  Deno.mkdirSync(folder, { recursive: true, mode: 0o700 });
  const lock = Deno.openSync(join(folder, "lock"), { write: true, create: true });
  if (!lock.tryLockSync(true)) {
    lock.close();
    throw new Error(
      `Another hub is using ${folder}. Processes can share PostgreSQL, given DATABASE_URL.`,
    );
  }
  // A first start that was cut short leaves half a database, in which nothing was ever kept.
  const [data, unfinished] = [join(folder, "database"), join(folder, "unfinished")];
  if (existsSync(unfinished) && existsSync(data)) Deno.removeSync(data, { recursive: true });
  if (!existsSync(data)) Deno.writeTextFileSync(unfinished, "");

  const client = await PGlite.create(data, { startParams: START });
  passSyncsOn(client);
  const db = drizzle(client);
  await migrate(db, MIGRATIONS);
  if (existsSync(unfinished)) Deno.removeSync(unfinished);
  return {
    db,
    async tidy(): Promise<void> {
      await client.exec("vacuum analyze");
      await client.exec("checkpoint");
    },
    async close(): Promise<void> {
      await client.close();
      lock.close();
    },
  };
}

/** PGlite's file system takes an `fsync` and does nothing, so a commit would not reach the disk. */
function passSyncsOn(client: PGlite): void {
  const { NODEFS } = client.Module as unknown as {
    NODEFS: { stream_ops: { fsync(stream: { nfd?: number }): number } };
  };
  NODEFS.stream_ops.fsync = ({ nfd }) => {
    if (nfd !== undefined) fsyncSync(nfd);
    return 0;
  };
}
