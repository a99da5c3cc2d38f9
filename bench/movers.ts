/** A system that moves 10,000 entities, beside koota's. */
import { createWorld, trait } from "koota";
import { createEngine, definePlugin } from "../mod.ts";
import { compare, type Result } from "./measure.ts";

const COUNT = 10_000;

const start = (i: number): Record<"position" | "velocity", { x: number; y: number }> => ({
  position: { x: i + 0.5, y: 0.5 },
  velocity: { x: i % 7 + 0.25, y: i % 3 - 1.25 },
});

const motion = definePlugin({
  id: "motion",
  components: { place: { columns: ["x", "y"] }, velocity: { columns: ["x", "y"] } },
  hooks: {
    onWorldStart(ctx): void {
      for (let i = 0; i < COUNT; i++) {
        ctx.spawn({ place: start(i).position, velocity: start(i).velocity });
      }
    },
  },
  systems: [{
    run(ctx): void {
      ctx.columns("place", ["velocity"], (ids, { x, y }, { x: dx, y: dy }) => {
        for (let i = 0; i < ids.length; i++) {
          x[i] += dx[i];
          y[i] += dy[i];
        }
      });
    },
  }],
});

export default async function* movers(): AsyncGenerator<Result> {
  const ours = (await createEngine({ plugins: [motion] })).createWorld();
  const [Position, Velocity] = [trait({ x: 0, y: 0 }), trait({ x: 0, y: 0 })];
  const peer = createWorld();
  for (let i = 0; i < COUNT; i++) {
    peer.spawn(Position(start(i).position), Velocity(start(i).velocity));
  }

  const tick = (): unknown => ours.step();
  yield compare("Moving 10,000 entities / koota's updateEach", tick, () => {
    peer.query(Position, Velocity).updateEach(([position, velocity]) => {
      position.x += velocity.x;
      position.y += velocity.y;
    });
  }, 3);
  yield compare("Moving 10,000 entities / koota's raw stores", tick, () => {
    peer.query(Position, Velocity).useStores(([{ x, y }, { x: dx, y: dy }], entities) => {
      for (let i = 0; i < entities.length; i++) {
        const id = entities[i].id();
        x[id] += dx[id];
        y[id] += dy[id];
      }
    });
  }, 3);
}
