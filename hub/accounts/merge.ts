import { and, eq, sql } from "drizzle-orm";
import type { Database } from "../db/database.ts";
import { entry, member, run, save, user } from "../db/schema.ts";
import { enter } from "../ranking/boards.ts";
import { conflictSlot, FACTS } from "../saves/store.ts";
import { hold } from "./identity.ts";

/** Moves all that a guest has into another account, past its quotas if need be, and ends the guest. */
export function merge(db: Database, guest: string, userId: string): Promise<void> {
  return db.transaction(async (tx) => {
    // In one order, so that two merges never wait for each other.
    for (const id of [guest, userId].sort()) await hold(tx, id);
    if (guest === userId || !(await hold(tx, guest)).isAnonymous) return;

    const savesOf = (id: string): Promise<{ game: string; slot: string; revision: string }[]> =>
      tx.select(FACTS).from(save).where(eq(save.userId, id));
    const kept = new Map(
      (await savesOf(userId)).map((it) => [`${it.game}/${it.slot}`, it.revision]),
    );
    for (const { game, slot, revision } of await savesOf(guest)) {
      const isFree = (name: string): boolean =>
        (kept.get(`${game}/${name}`) ?? revision) === revision;
      let to = slot;
      for (let n = 0; !isFree(to); n++) to = conflictSlot(slot, revision, n);
      if (kept.has(`${game}/${to}`)) continue;
      kept.set(`${game}/${to}`, revision);
      await tx.update(save).set({ userId, slot: to })
        .where(and(eq(save.userId, guest), eq(save.game, game), eq(save.slot, slot)));
    }

    for (const best of await tx.select().from(entry).where(eq(entry.userId, guest))) {
      await enter(tx, { ...best, userId });
    }
    await tx.update(run).set({ userId }).where(eq(run.userId, guest));
    await tx.update(member).set({ userId }).where(eq(member.userId, guest));
    await tx.update(user).set({ formerly: sql`(array[${guest}] || ${user.formerly})[1:20]` })
      .where(eq(user.id, userId));
    await tx.delete(user).where(eq(user.id, guest));
  });
}
