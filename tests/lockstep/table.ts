/** A match and its clients in one process, on sockets that are only queues, with time by hand. */
import { Match } from "../../hub/relay/mod.ts";
import { createEngine, definePlugin, folderOf, t } from "../../mod.ts";
import { MatchClient } from "../../rpc/lockstep/client.ts";
import { fingerprintOf } from "../../rpc/lockstep/fingerprint.ts";

export const breath = () => new Promise((resolve) => setImmediate(resolve));

class End extends EventTarget {
  readyState = 1;
  bufferedAmount = 0;
  /** Changes or, by giving nothing, loses what this end sends. */
  tamper = (message) => message;
  other;

  send(text) {
    const message = this.tamper(JSON.parse(text));
    if (message) this.other.fire("message", JSON.stringify(message));
  }

  close() {
    if (this.readyState !== 1) return;
    for (const end of [this, this.other]) {
      end.readyState = 3;
      end.fire("close");
    }
  }

  fire(type, data) {
    queueMicrotask(() => {
      const event = new MessageEvent(type, { data });
      this.dispatchEvent(event);
      this[`on${type}`]?.(event);
    });
  }
}

export class Table {
  desyncs = [];
  clients = [];
  /** By id, the latest connection's two ends. */
  wires = {};
  /** By id: is shown each new connection. */
  rigs = {};

  constructor(engine, options = {}) {
    this.engine = engine;
    this.match = new Match({
      fingerprint: fingerprintOf(engine.bundle),
      start: { seed: 7, options: {} },
      host: "ann",
      pace: 0,
      onDesync: (desync) => this.desyncs.push(desync),
      onEnd: (ending) => this.ending = ending,
      ...options,
    });
  }

  dial(id, identity = {}) {
    const [near, far] = [new End(), new End()];
    [near.other, far.other] = [far, near];
    this.wires[id] = { near, far };
    this.rigs[id]?.(this.wires[id]);
    this.match.attach(far, { id, name: id.toUpperCase(), ...identity });
    near.fire("open");
    return near;
  }

  async join(id, { engine = this.engine, ...identity } = {}) {
    const client = await this.during(
      MatchClient.join(engine.bundle, () => this.dial(id, identity)),
    );
    this.clients.push(client);
    return client;
  }

  /** A member with no engine, which says only what it is told to. */
  async puppet(id, identity) {
    const near = this.dial(id, identity);
    const heard = [];
    near.onmessage = ({ data }) => heard.push(JSON.parse(data));
    const say = (message) => near.send(JSON.stringify(message));
    say({ type: "hello", key: fingerprintOf(this.engine.bundle).key });
    await this.beat();
    return { near, say, heard: (type) => heard.filter((it) => it.type === type) };
  }

  async beat(count = 1) {
    for (let i = 0; i < count; i++) {
      await breath();
      this.match.beat();
      await breath();
      // The clients share this thread with the clock, which must not leave them behind.
      while (this.clients.some((it) => it.isBehind)) await breath();
    }
  }

  /** Time passes, about as fast as it can, until `holds` does. */
  async until(holds) {
    for (let beats = 0; !holds(); beats++) {
      if (beats > 5000) throw new Error(`Still not so: ${holds}`);
      await this.beat();
      if (beats > 10) await new Promise((resolve) => setTimeout(resolve, 5));
    }
  }

  async during(promise) {
    let isSettled = false;
    promise.catch(() => {}).then(() => isSettled = true);
    await this.until(() => isSettled);
    return promise;
  }

  /** Ends the match, and gives the hash of each client that is still in it. */
  async finish() {
    this.match.end();
    const staying = this.clients.filter((it) => !it.isClosed);
    await this.until(() => staying.every((it) => it.isOver));
    return staying.map((it) => it.world.hash());
  }

  [Symbol.dispose]() {
    for (const client of this.clients) client.leave();
    this.match.close();
  }
}

/** A small game for up to four, in which anyone may count. `leak` stands for a bug in an engine. */
export function counting({ leak = () => 0, party = {}, ...options } = {}) {
  const count = definePlugin({
    id: "count",
    state: { by: {}, drift: 0 },
    systems: [{ run: (ctx) => void (ctx.state.drift += leak(ctx.tick) + ctx.random()) }],
    commands: {
      add: {
        description: "Adds.",
        role: "player",
        params: { n: t.integer({ default: 1 }), note: t.optional(t.json()) },
        result: t.integer(),
        run(ctx, { n }) {
          if (n < 0) ctx.refuse("Only upwards.");
          const total = ctx.state.by[ctx.actor] = (ctx.state.by[ctx.actor] ?? 0) + n;
          if (total >= 100) ctx.call("game.end", { outcome: "won" });
          ctx.call("message.show", { text: `${total}`, everyone: n === 50 });
          return total;
        },
      },
      wipe: { description: "Cheats.", run: (ctx) => void (ctx.state.by = {}) },
    },
    queries: {
      mine: {
        description: "Mine.",
        result: t.integer(),
        run: (ctx) => ctx.state.by[ctx.actor] ?? 0,
      },
    },
  });
  const plugins = { party: { guests: 3, finish: true, ...party } };
  const manifest = JSON.stringify({
    id: "counting",
    title: "Counting",
    score: "count.mine",
    plugins,
  });
  return createEngine({
    game: folderOf("counting", { "game.yaml": manifest }),
    plugins: [count],
    ...options,
  });
}
