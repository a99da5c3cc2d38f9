/**
 * Tries a built program as a player and a script would: `smoke.ts GAME PROGRAM [ARGUMENT...]`.
 * `GAME` is the id of a game in it.
 */
import { match, ok } from "node:assert/strict";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";

const [game, program, ...before] = Deno.args;
const saves = Deno.makeTempDirSync();
const start = (...args: string[]): Deno.ChildProcess =>
  new Deno.Command(program, {
    args: [...before, ...args, "--saves", saves],
    stdin: "piped",
    stdout: "piped",
  }).spawn();
const request = (method: string, params: object = {}): string =>
  JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }) + "\n";

const rpc = start("rpc", game);
const script = request("world.step", { ticks: 50 }) + request("save.write", { slot: "smoke" });
await new Blob([script]).stream().pipeTo(rpc.stdin);
match(new TextDecoder().decode((await rpc.output()).stdout), /"result":\{"tick":50\}\}/);

const play = start("play", game, "--no-open", "--port=0");
try {
  const lines = createInterface({ input: Readable.from(play.stdout) })[Symbol.asyncIterator]();
  const address = new URL((await lines.next()).value!);
  ok((await (await fetch(new URL("main.js", address))).text()).includes("world.subscribe"));
  const reply = await fetch(new URL("rpc", address), {
    method: "POST",
    headers: { authorization: `Bearer ${address.hash.split("=")[1]}` },
    body: request("save.load", { slot: "smoke" }),
  });
  match(await reply.text(), /"result":\{"tick":50,/);
} finally {
  play.kill();
  await play.status;
  Deno.removeSync(saves, { recursive: true });
}
console.log(`${game}: answers RPC, saves and plays`);
