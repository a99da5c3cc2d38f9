import { and, eq, gt, lt, ne, sql } from "drizzle-orm";
import { validate } from "../../engine/content/validate.ts";
import type { Account } from "../../rpc/cloud/api.ts";
import { hold } from "../accounts/identity.ts";
import { type Database, lock, newId } from "../db/database.ts";
import { match, member } from "../db/schema.ts";
import type { Game } from "../games.ts";
import { refuse } from "../http/input.ts";
import type { Hub } from "../hub.ts";
import { isOpen } from "./nodes.ts";
import { enlist, type Lobby } from "./records.ts";
import { Table } from "./table.ts";

/** How long matchmaking counts on someone who was sent to a lobby, whether or not they came. */
const EXPECTED_MS = 60_000;
const MATCHMADE_SEATS = 8;

export interface Wish {
  kind: Lobby["kind"];
  title?: string;
  seats?: number;
  seed?: number;
  options?: object;
}

/** The matches that live in this process. */
export class Lobbies {
  readonly tables = new Map<string, Table>();

  constructor(private hub: Hub) {}

  /** Returns the match's id. */
  host(host: Account, game: Game, wish: Wish): Promise<string> {
    return this.#transaction((tx, made) => this.#open(tx, made, host, game, wish));
  }

  /** The oldest lobby with room, in any process, or else a new one here. */
  matchmake(player: Account, game: Game, wanted?: number): Promise<string> {
    const { hub } = this;
    const seats = seatsOf(game, wanted ?? Math.min(game.seats, MATCHMADE_SEATS));
    if (seats < 2) refuse(400, "Matchmaking needs two seats or more.");
    return this.#transaction(async (tx, made) => {
      await lock(tx, `matchmaking ${game.id}`);
      const others = and(eq(member.match, match.id), ne(member.userId, player.id));
      const expected = tx.$count(
        member,
        and(others, gt(member.invitedAt, hub.now() - EXPECTED_MS)),
      );
      const [found] = await tx.select({ id: match.id }).from(match).where(and(
        isOpen(hub),
        eq(match.kind, "matchmade"),
        eq(match.phase, "waiting"),
        eq(match.game, game.id),
        eq(match.seats, seats),
        lt(sql`greatest(${match.players}, ${expected})`, seats),
      )).orderBy(match.createdAt).limit(1);
      if (!found) {
        return this.#open(tx, made, player, game, {
          kind: "matchmade",
          title: "Quick match",
          seats,
        });
      }
      await enlist(tx, found.id, player.id, hub.now());
      return found.id;
    });
  }

  async close(reason: string): Promise<void> {
    const tables = [...this.tables.values()];
    await Promise.all(tables.map((table) => table.windUp().then(() => table.close(reason))));
  }

  /** A table is set before its row can be seen, and cleared if the row never is. */
  async #transaction(work: (tx: Database, made: Table[]) => Promise<string>): Promise<string> {
    const made: Table[] = [];
    try {
      return await this.hub.db.transaction((tx) => work(tx, made));
    } catch (error) {
      await made[0]?.close();
      throw error;
    }
  }

  async #open(tx: Database, made: Table[], host: Account, game: Game, wish: Wish): Promise<string> {
    const { hub, tables } = this;
    const { matches, matchesEach } = hub.limits;
    const { kind, title = `${host.name}'s game` } = wish;
    const { registry, content } = game.bundle;
    const seats = seatsOf(game, wish.seats ?? game.seats);
    const start = {
      seed: wish.seed ?? crypto.getRandomValues(new Uint32Array(1))[0],
      options: validate(registry.options, wish.options ?? {}, content.outside, "options"),
    };
    await hold(tx, host.id);
    if (await tx.$count(match, and(isOpen(hub), eq(match.host, host.id))) >= matchesEach) {
      refuse(409, `You are hosting ${matchesEach} matches already. End one first.`);
    }
    if (tables.size >= matches) refuse(503, "This hub has no room for another match just now.");

    const [id, createdAt] = [newId(), hub.now()];
    const row = { id, game: game.id, title, kind, node: hub.node, host: host.id, seats, createdAt };
    await tx.insert(match).values(row);
    await enlist(tx, id, host.id, createdAt);
    const options = { fingerprint: game.fingerprint, start, host: host.id, seats };
    made.push(new Table(hub, id, options, kind === "matchmade", () => tables.delete(id)));
    tables.set(id, made[0]);
    return id;
  }
}

function seatsOf(game: Game, seats: number): number {
  if (seats <= game.seats) return seats;
  refuse(400, `seats: expected at most ${game.seats} for ${game.title}, found ${seats}.`);
}
