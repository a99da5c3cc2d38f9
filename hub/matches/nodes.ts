/** The processes that share a database. A match is open only while its process is heard from. */
import { createHash } from "node:crypto";
import { and, eq, gt, ne, notInArray, type SQL, sql } from "drizzle-orm";
import { lock } from "../db/database.ts";
import { match, node } from "../db/schema.ts";
import type { Hub } from "../hub.ts";

export const HEARTBEAT_MS = 10_000;
const SILENCE_MS = 3 * HEARTBEAT_MS;

function living(hub: Hub): SQL {
  return sql`(select ${node.id} from ${node} where ${gt(node.seenAt, hub.now() - SILENCE_MS)})`;
}

/** For a query of `match`. */
export function isOpen(hub: Hub): SQL {
  return and(ne(match.phase, "over"), sql`${match.node} in ${living(hub)}`)!;
}

/** `isAlone` where no other process can have the database, so that any on record is dead. */
export async function enrol(hub: Hub, address: string, isAlone: boolean): Promise<void> {
  const secretMark = markOf(hub.secret);
  await hub.db.transaction(async (tx) => {
    await lock(tx, "nodes");
    if (isAlone) await tx.delete(node);
    const others = and(sql`${node.id} in ${living(hub)}`, ne(node.secretMark, secretMark));
    if (await tx.$count(node, others) > 0) {
      throw new Error(
        "Another process on this database has a different secret. Give them all the same " +
          "TICKWRIGHT_HUB_SECRET, or none. One that was killed counts for 30 seconds.",
      );
    }
    await report({ ...hub, db: tx }, address);
  });
}

function markOf(secret: string): string {
  return createHash("sha256").update(secret).digest("hex").slice(0, 8);
}

/** A process that slept for a day has been swept off the record, and is put back. */
async function report({ db, node: id, secret, now }: Hub, address: string): Promise<void> {
  await db.insert(node).values({ id, address, secretMark: markOf(secret), seenAt: now() })
    .onConflictDoUpdate({ target: node.id, set: { seenAt: now() } });
}

/** Also ends, where they were last kept, the matches of processes that have died. */
export async function heartbeat(hub: Hub, address: string): Promise<void> {
  await report(hub, address);
  // One that was only stalled writes its matches' phases again, and they are open once more.
  await hub.db.update(match).set({ phase: "over" })
    .where(and(ne(match.phase, "over"), notInArray(match.node, living(hub))));
}

export async function withdraw(hub: Hub): Promise<void> {
  await hub.db.delete(node).where(eq(node.id, hub.node));
}
