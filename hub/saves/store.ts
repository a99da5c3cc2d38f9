/** Cloud saves. Each function reaches one account's saves alone. */
import { and, eq, type SQL } from "drizzle-orm";
import type { CloudSave, Stored } from "../../rpc/cloud/api.ts";
import { hold } from "../accounts/identity.ts";
import type { Database } from "../db/database.ts";
import { save } from "../db/schema.ts";
import { refuse } from "../http/input.ts";
import type { Hub } from "../hub.ts";

export interface Address {
  userId: string;
  game: string;
  slot: string;
}

const { game, slot, revision, bytes, writtenAt } = save;
export const FACTS = { game, slot, revision, bytes, writtenAt };

function at(address: Address): SQL {
  return and(eq(save.userId, address.userId), eq(game, address.game), eq(slot, address.slot))!;
}

function missing({ slot }: Address): never {
  refuse(404, `You have no save in the slot "${slot}".`);
}

/** The `n`th choice of a slot for the other side of a conflict. */
export function conflictSlot(slot: string, revision: string, n: number): string {
  return `${slot.slice(0, 44)}-conflict-${revision.slice(0, 6)}${n > 0 ? `-${n}` : ""}`;
}

export function listSaves(db: Database, userId: string, of?: string): Promise<CloudSave[]> {
  const filter = and(eq(save.userId, userId), of === undefined ? undefined : eq(game, of));
  return db.select(FACTS).from(save).where(filter).orderBy(game, slot);
}

export async function readSave(db: Database, address: Address): Promise<typeof save.$inferSelect> {
  const [found] = await db.select().from(save).where(at(address));
  return found ?? missing(address);
}

/**
 * `base` is the revision that the writer last saw. Any other that is in the slot moves to a slot of
 * its own. Once this returns, the save is committed.
 */
export async function writeSave(
  hub: Hub,
  address: Address,
  text: string,
  base: string | undefined,
): Promise<Stored> {
  const { userId, ...place } = address;
  const encoded = new TextEncoder().encode(text);
  const revision = new Uint8Array(await crypto.subtle.digest("SHA-256", encoded)).toHex();
  return await hub.db.transaction(async (tx) => {
    await hold(tx, userId);
    const all = await listSaves(tx, userId);
    const held = (slot: string): CloudSave | undefined =>
      all.find((it) => it.game === place.game && it.slot === slot);
    const present = held(place.slot);
    if (present?.revision === revision) return present;

    const isConflict = present !== undefined && present.revision !== base;
    const staying = all.filter((it) => it !== present || isConflict);
    checkQuota(hub, all, [...staying, { bytes: encoded.length }]);
    let conflict: string | undefined;
    if (isConflict) {
      for (let n = 0; !conflict || held(conflict); n++) {
        conflict = conflictSlot(place.slot, present.revision, n);
      }
      await tx.update(save).set({ slot: conflict }).where(at(address));
    } else if (present) await tx.delete(save).where(at(address));
    // A client tells a later save from an earlier by this, whichever process wrote it.
    const writtenAt = Math.max(hub.now(), (present?.writtenAt ?? 0) + 1);
    const facts = { ...place, revision, bytes: encoded.length, writtenAt };
    await tx.insert(save).values({ ...facts, userId, text });
    return { ...facts, conflict };
  });
}

/** With a `base`, only if that is still the revision there. */
export function deleteSave(db: Database, address: Address, base?: string): Promise<void> {
  return db.transaction(async (tx) => {
    await hold(tx, address.userId);
    const [gone] = await tx.delete(save).where(at(address)).returning({ revision });
    if (!gone) missing(address);
    if (base === undefined || base === gone.revision) return;
    refuse(412, `The save in "${address.slot}" has changed since you saw it, and is kept.`);
  });
}

/** An account that a merge has taken past a quota may still do what takes it no further. */
function checkQuota(
  { limits }: Hub,
  before: { bytes: number }[],
  after: { bytes: number }[],
): void {
  const size = (saves: { bytes: number }[]): number => saves.reduce((n, it) => n + it.bytes, 0);
  if (after.length > Math.max(limits.savesEach, before.length)) {
    refuse(413, `An account may keep ${limits.savesEach} saves. Delete one first.`);
  }
  if (size(after) > Math.max(limits.saveBytesEach, size(before))) {
    refuse(413, `An account's saves may have ${limits.saveBytesEach} bytes. Delete one first.`);
  }
}
