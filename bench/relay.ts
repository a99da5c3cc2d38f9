/**
 * 1,000 WebSocket clients in 20 matches, on 127.0.0.1. Each gives two commands a second and reports
 * a hash every 10 turns. The time added is a command's way in, plus how long after its turn was due
 * a client has it: the 99th percentile of the one, plus that of the other.
 */
import { CHECK_TURNS, TURN_MS } from "../rpc/lockstep/protocol.ts";
import { median, type Result } from "./measure.ts";
import { MATCHES, now, SEATS } from "./relay_server.ts";

const ROUNDS = 3;
const WARM_UP_MS = 1500;
const ROUND_MS = 5000;
const COMMAND_MS = 500;
const TARGET_US = 20_000;

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
const p99 = (values: number[]): number =>
  Float64Array.from(values).sort()[Math.floor(values.length * 0.99)];

async function round(kind: "relay" | "bare"): Promise<{ added_us: number; cpu_us: number }> {
  const server = new Deno.Command(Deno.execPath(), {
    args: [
      "run",
      "-q",
      "--allow-net=127.0.0.1",
      "--allow-env",
      import.meta.resolve("./relay_server.ts"),
      kind,
    ],
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  const sockets: WebSocket[] = [];
  let commanding: ReturnType<typeof setInterval> | undefined;
  try {
    const port = Number(new TextDecoder().decode((await server.stdout.getReader().read()).value));
    const ask = async (path: string) => (await fetch(`http://127.0.0.1:${port}/${path}`)).json();
    let origins: number[] = [];
    const lateness: number[] = [];
    let from = Infinity;
    const connect = (match: number, seat: number): Promise<unknown> => {
      const socket = new WebSocket(`ws://127.0.0.1:${port}/${match}/${seat}`);
      sockets.push(socket);
      socket.onmessage = ({ data }) => {
        if (data.startsWith('{"type":"refused"')) throw new Error(data);
        if (!data.startsWith('{"type":"turn"')) return;
        const turn = parseInt(data.slice('{"type":"turn","turn":'.length));
        const due = origins[match] + turn * TURN_MS;
        if (due >= from && due < from + ROUND_MS) lateness.push(now() - due);
        if (turn % CHECK_TURNS !== 0) return;
        const report = { hash: "0123456789abcdef", tick: turn, failed: [] };
        socket.send(JSON.stringify({ type: "report", serial: 1, turn, report }));
      };
      return new Promise((resolve, reject) => {
        socket.onopen = () => resolve(socket.send('{"type":"hello","key":"bench"}'));
        socket.onerror = () => reject(new Error("A client could not connect. See `ulimit -n`."));
      });
    };
    for (let match = 0; match < MATCHES; match++) {
      await Promise.all(Array.from({ length: SEATS }, (_, seat) => connect(match, seat)));
    }
    origins = await ask("begin");

    let count = 0;
    const began = now();
    commanding = setInterval(() => {
      for (; count < (now() - began) / COMMAND_MS * sockets.length; count++) {
        // A stride that spreads each match's commands over the whole turn.
        const params = { x: count % 2000, y: count % 1000, sent: now() };
        sockets[count * 51 % sockets.length]
          .send(JSON.stringify({ type: "command", id: count + 1, method: "bench.attack", params }));
      }
    }, 2);
    await sleep(WARM_UP_MS);
    await ask("figures");
    from = now();
    await sleep(ROUND_MS);
    const { inward, cpu_us } = await ask("figures");
    const expected = sockets.length * ROUND_MS / TURN_MS;
    while (lateness.length < expected && now() < from + 2 * ROUND_MS) await sleep(TURN_MS);
    while (lateness.length < expected) lateness.push(Infinity);
    return {
      added_us: (p99(inward) + p99(lateness)) * 1000,
      cpu_us: cpu_us / (ROUND_MS / TURN_MS),
    };
  } finally {
    clearInterval(commanding);
    for (const socket of sockets) Object.assign(socket, { onmessage: null }).close();
    await server.stdin.close();
    await server.status;
  }
}

export default async function* (): AsyncGenerator<Result> {
  const rounds: Awaited<ReturnType<typeof round>>[][] = [];
  while (rounds.length < ROUNDS) rounds.push([await round("relay"), await round("bare")]);
  const figures = (field: "added_us" | "cpu_us") => {
    const [ours_us, peer_us] = [0, 1].map((side) => median(rounds.map((it) => it[side][field])));
    return { ours_us, peer_us };
  };
  const added = figures("added_us");
  yield {
    name: "Time added for 1,000 clients in 20 matches, 99th percentile / a bare broadcast server",
    ...added,
    target: TARGET_US / added.peer_us,
  };
  yield { name: "The relay's CPU time a turn / the same", ...figures("cpu_us") };
}
