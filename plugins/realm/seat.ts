/** A realm's seat climbs toward its widest part, where its name is written and its foes aim. */
import type { GridView } from "tickwright";
import { scatter } from "../terrain/noise.ts";
import type { RealmContext } from "./schemas.ts";

const EVERY = 20;
/** Names are wide, so room to the sides counts for more. */
const RAYS = [[1, 0], [-1, 0], [0, 0.6], [0, -0.6], [0.8, 0.4], [-0.8, 0.4], [0.8, -0.4], [
  -0.8,
  -0.4,
]];
const [STEPS, LEAPS] = [6, 8];

function roomAt(owners: GridView, realm: number, x: number, y: number): number {
  let room = 0;
  for (let reach = 0; reach < 1000; reach += 1 + (reach >> 3)) {
    for (const [dx, dy] of RAYS) {
      if (owners.get(x + Math.round(dx * reach), y + Math.round(dy * reach)) !== realm) return room;
    }
    room = reach + 1;
  }
  return room;
}

export function reseat(ctx: RealmContext): void {
  if (ctx.state.began === null) return;
  const owners = ctx.grid("owners");
  for (const realm of ctx.find("realm")) {
    if ((realm + ctx.tick) % EVERY !== 0) continue;
    const seat = ctx.get(realm, "seat")!;
    const [left, top, right, bottom] = ctx.get(realm, "means")!.bounds;
    let best = { ...seat, room: roomAt(owners, realm, seat.x, seat.y) };
    // A lost seat is sought harder, since what is left of the realm may be a speck.
    for (let i = 0; i < STEPS + LEAPS || (best.room === 0 && i < 400); i++) {
      const [u, v] = [scatter(realm, ctx.tick, 2 * i), scatter(realm, ctx.tick, 2 * i + 1)];
      const stride = 4 + seat.room;
      const x = Math.round(i < STEPS ? best.x + (u - 0.5) * stride : left + u * (right - left));
      const y = Math.round(i < STEPS ? best.y + (v - 0.5) * stride : top + v * (bottom - top));
      const room = roomAt(owners, realm, x, y);
      if (room > best.room * (i < STEPS ? 1 : 1.25)) best = { x, y, room };
    }
    ctx.set(realm, "seat", best);
  }
}
