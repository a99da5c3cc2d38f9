/** For `relay.ts`: the relay, or a bare broadcast server, in a process of its own. */
import process from "node:process";
import { Match } from "../hub/relay/mod.ts";
import { TURN_MS } from "../rpc/lockstep/protocol.ts";

export const MATCHES = 20;
export const SEATS = 50;

/** Milliseconds, on a clock that both processes share. */
export const now = (): number => performance.timeOrigin + performance.now();

interface Room {
  attach(socket: WebSocket, id: string): void;
  /** Starts turns. Gives the moment at which the turn numbered 0 would have been due. */
  begin(): number;
}

function relay(): Room {
  const made = now();
  let beats = 0;
  const match = new (class extends Match {
    override beat(): void {
      beats++;
      super.beat();
    }
  })({
    fingerprint: {
      origin: { game: { id: "bench", version: "0.0.0" }, mods: [], digest: "" },
      key: "bench",
      parts: {},
      tickRate: 10,
      seats: Array.from({ length: SEATS }, (_, i) => `guest-${i}`),
      commands: ["bench.attack"],
    },
    start: { seed: 0, options: {} },
    host: "0",
  });
  return {
    attach: (socket, id) => match.attach(socket, { id, name: `Player ${id}` }),
    begin() {
      match.begin();
      return made + (beats - match.state.turn) * TURN_MS;
    },
  };
}

/** Gathers commands as they came, with no check, log or tally, and sends them to all each turn. */
function bare(): Room {
  const made = now();
  const sockets: WebSocket[] = [];
  const entries: string[] = [];
  let [beats, turn] = [0, -1];
  (function beat(): void {
    setTimeout(beat, Math.max(0, made + ++beats * TURN_MS - now()));
    if (turn < 0) return;
    const text = `{"type":"turn","turn":${++turn},"entries":[${entries.splice(0).join()}]}`;
    for (const socket of sockets) if (socket.readyState === WebSocket.OPEN) socket.send(text);
  })();
  return {
    attach(socket) {
      sockets.push(socket);
      socket.onmessage = ({ data }) => data.startsWith('{"type":"command"') && entries.push(data);
    },
    begin: () => made + (beats - 1 - (turn = 0)) * TURN_MS,
  };
}

if (import.meta.main) {
  const rooms: Room[] = [];
  // Matches begin when their players please, so their turns do not fall together.
  while (rooms.length < MATCHES) {
    rooms.push(Deno.args[0] === "relay" ? relay() : bare());
    await new Promise((resolve) => setTimeout(resolve, TURN_MS / MATCHES));
  }
  let inward: number[] = [];
  let cpu = process.cpuUsage();
  Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen: ({ port }) => console.log(port) },
    (request) => {
      const [, path, id] = new URL(request.url).pathname.split("/");
      if (path === "begin") return Response.json(rooms.map((room) => room.begin()));
      if (path === "figures") {
        const { user, system } = process.cpuUsage(cpu);
        const figures = Response.json({ inward, cpu_us: user + system });
        [inward, cpu] = [[], process.cpuUsage()];
        return figures;
      }
      const { socket, response } = Deno.upgradeWebSocket(request);
      rooms[Number(path)].attach(socket, id);
      if (Number(id) % 10 !== 0) return response;
      socket.addEventListener("message", ({ data }) => {
        const sent = data.match(/"sent":([\d.]+)/)?.[1];
        if (sent) inward.push(now() - Number(sent));
      });
      return response;
    },
  );
  // It ends with whoever started it.
  for await (const _ of Deno.stdin.readable);
  Deno.exit(0);
}
