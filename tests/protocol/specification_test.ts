/**
 * Each example in section 7 of the JSON-RPC 2.0 specification, on each transport. This game's
 * methods stand in for the examples' own, and params by position are refused.
 */
import { deepStrictEqual, match, strictEqual } from "node:assert/strict";
import { Process, scratch, TALLY } from "../cli/process.ts";
import { Http, request, Socket, Stdio } from "./clients.ts";

const notify = (method: string, params?: unknown): string => request(undefined, method, params);
const add = (id: unknown): string => request(id, "count.add", { amount: 0 });
const result = (id: unknown, value: unknown = 0): object => ({ jsonrpc: "2.0", id, result: value });
const error = (id: unknown, code: number): object => ({ jsonrpc: "2.0", id, error: code });
const INVALID = error(null, -32600);

const EXAMPLES: [name: string, sent: string, answer?: object][] = [
  ["params by position", request(1, "count.add", [42, 23]), error(1, -32602)],
  ["params by name", add(3), result(3)],
  ["a notification", notify("count.add", { amount: 0 })],
  ["a notification with wrong params", notify("count.add", [1, 2, 3, 4, 5])],
  ["a notification of no method", notify("foobar")],
  ["a method that does not exist", request("1", "foobar"), error("1", -32601)],
  [
    "invalid JSON",
    `{"jsonrpc": "2.0", "method": "foobar, "params": "bar", "baz]`,
    error(null, -32700),
  ],
  ["an invalid request", `{"jsonrpc": "2.0", "method": 1, "params": "bar"}`, INVALID],
  ["a batch of invalid JSON", `[${add("1")}, {"jsonrpc": "2.0", "method"]`, error(null, -32700)],
  ["an empty batch", "[]", INVALID],
  ["a batch of one invalid request", "[1]", [INVALID]],
  ["a batch of invalid requests", "[1,2,3]", [INVALID, INVALID, INVALID]],
  [
    "a mixed batch",
    `[${[
      add("1"),
      notify("world.hash"),
      add("2"),
      `{"foo": "boo"}`,
      request("5", "foo.get", { name: "myself" }),
      request("9", "world.list"),
    ]}]`,
    [result("1"), result("2"), INVALID, error("5", -32601), result("9", ["main"])],
  ],
  ["a batch of notifications", `[${notify("notify_sum", [1, 2, 4])}, ${notify("world.hash")}]`],
  ["a batch of one", `[${add(1)}]`, [result(1)]],
  ...[null, 0, -1.5, "", "é"].map((
    id,
  ): [string, string, object] => [`the id ${id}`, add(id), result(id)]),
  ["an id that is an object", add({}), INVALID],
  ["an id that is true", add(true), INVALID],
  ["null", "null", INVALID],
  ["another version", `{"jsonrpc": "1.0", "id": 4, "method": "world.hash"}`, error(4, -32600)],
  ["params of null", request(4, "world.hash", null), error(4, -32600)],
  ["an empty list of params", request(4, "world.list", []), result(4, ["main"])],
  ["a result of null", request(4, "world.unsubscribe"), result(4, null)],
  ["a method named like a property", request(4, "constructor"), error(4, -32601)],
];

/** The wording of an error is the server's own affair. */
function withCodes(reply: unknown): unknown {
  return JSON.parse(JSON.stringify(reply), (key, value) => {
    if (key === "error") match(value.message, /\w/);
    return key === "error" ? value.code : value;
  });
}

async function answersEveryExample(client: Stdio | Socket): Promise<void> {
  for (const [name, sent, answer] of EXAMPLES) {
    await client.send(sent);
    if (!answer) await client.send(add("next"));
    deepStrictEqual(withCodes(await client.reply()), answer ?? result("next"), name);
  }
}

Deno.test("stdio answers as JSON-RPC 2.0 says", async () => {
  await using client = new Stdio();
  await answersEveryExample(client);
  await client.send(`{"jsonrpc":"2.0","id":18446744073709551615,"method":"world.hash"}`);
  match(await client.process.line(), /"id":18446744073709551615,/);
});

Deno.test("WebSocket and HTTP answer as JSON-RPC 2.0 says", async () => {
  using saves = scratch();
  await using server = new Process(["serve", TALLY, "--port", "0", "--saves", saves.path]);
  const address = await server.line();
  await using socket = new Socket(address);
  await answersEveryExample(socket);
  for (const [name, sent, answer] of EXAMPLES) {
    const response = await new Http(address).post(sent);
    strictEqual(response.status, answer ? 200 : 204, name);
    if (answer) deepStrictEqual(withCodes(await response.json()), answer, name);
  }
});
