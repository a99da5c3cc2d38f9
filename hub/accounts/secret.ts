import { eq } from "drizzle-orm";
import { type Database, newId } from "../db/database.ts";
import { setting } from "../db/schema.ts";

const MIN_LENGTH = 32;

/** The one given or, without one, one made at the first start, which every process then finds. */
export async function secretOf(db: Database, given: string | undefined): Promise<string> {
  if (given !== undefined) {
    if (given.length >= MIN_LENGTH) return given;
    throw new Error(
      `Expected a secret of ${MIN_LENGTH} characters or more, found ${given.length}.`,
    );
  }
  await db.insert(setting).values({ name: "secret", value: newId() + newId() })
    .onConflictDoNothing();
  const [{ value }] = await db.select().from(setting).where(eq(setting.name, "secret"));
  return value;
}
