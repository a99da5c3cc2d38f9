import { deepStrictEqual, match, ok, rejects, strictEqual } from "node:assert/strict";
import { mergePatch } from "../../viewer/link/merge_patch.ts";
import { Process, scratch, TALLY, until } from "../cli/process.ts";
import { endpointOf, Http, request, Socket } from "./clients.ts";

/** The status of a WebSocket handshake with headers that `fetch` would not send. */
async function handshake(url: URL, token: string, headers: object): Promise<number> {
  using connection = await Deno.connect({ hostname: url.hostname, port: Number(url.port) });
  const fields = Object.entries({
    host: url.host,
    connection: "upgrade",
    upgrade: "websocket",
    "sec-websocket-key": btoa("sixteen letters!"),
    "sec-websocket-version": 13,
    ...headers,
  }).map(([name, value]) => `${name}: ${value}\r\n`).join("");
  await connection.write(
    new TextEncoder().encode(`GET /rpc?token=${token} HTTP/1.1\r\n${fields}\r\n`),
  );
  const reply = new Uint8Array(12);
  await connection.read(reply);
  return Number(new TextDecoder().decode(reply.subarray(9)));
}

Deno.test("on a paused server", async (test) => {
  using saves = scratch();
  await using server = new Process(["serve", TALLY, "--port=0", "--paused", "--saves", saves.path]);
  const address = await server.line();
  const [, bob] = [await server.line(), await server.line()].map((line) => line.split(" ").at(-1)!);
  const { url, token } = endpointOf(address);
  const author = new Http(address);
  const tick = async (world: object): Promise<number> =>
    (await author.call("world.status", world)).tick;

  await test.step("the viewer is served under a content security policy", async () => {
    match(address, /^http:\/\/127\.0\.0\.1:\d+\/#token=[0-9a-f]{32}$/);
    for (const [path, type] of [["/", "html"], ["/style.css", "css"], ["/main.js", "javascript"]]) {
      const response = await fetch(new URL(path, url));
      match(response.headers.get("content-type")!, new RegExp(type));
      match(response.headers.get("content-security-policy")!, /^default-src 'self'/);
      ok(await response.text());
    }
  });

  await test.step("a wrong token, Origin or Host is turned away", async () => {
    const status = async (headers: object): Promise<number> => {
      const response = await author.post(request(1, "world.hash"), headers);
      await response.body?.cancel();
      return response.status;
    };
    strictEqual(await status({ authorization: "" }), 401);
    strictEqual(await status({ authorization: `Bearer ${token}0` }), 401);
    strictEqual(await status({ origin: "null" }), 403);
    strictEqual(await handshake(url, "wrong", {}), 401);
    strictEqual(await handshake(url, token, { origin: "http://other.test" }), 403);
    strictEqual(await handshake(url, token, { host: `other.test:${url.port}` }), 403);
    strictEqual(await handshake(url, token, { origin: url.origin }), 101);
  });

  await test.step("a player is one actor, and is offered only what it may call", async () => {
    const player = new Http(bob);
    await player.call("count.add");
    const { entities } = await player.call("world.query");
    deepStrictEqual(entities[0].components, { "count:mark": { by: "bob" } });
    await rejects(player.call("count.add", { actor: "ann" }), { code: -32003 });
    await rejects(player.call("count.add", await author.call("world.fork")), { code: -32003 });

    const offered = (await player.call("rpc.discover")).methods.map(({ name }: Error) => name);
    for (const { name, "x-role": role } of (await author.call("rpc.discover")).methods) {
      strictEqual(offered.includes(name), role === "player", name);
      if (role === "author") await rejects(player.call(name), { code: -32003 });
    }
    const reserved = /^(world\.(step|reset|restore|create|fork|close)|content\.put|save\.)/;
    deepStrictEqual(offered.filter((name: string) => reserved.test(name)), []);
  });

  await test.step("a flood of requests is refused", async () => {
    const flood = await new Http(bob).post(`[${Array(10_000).fill(request(1, "world.status"))}]`);
    ok((await flood.text()).includes("-32004"));
  });

  await test.step("patches keep a subscriber's scene the same as the world's", async () => {
    await using viewer = new Socket(address);
    const { scene } = await viewer.call("world.subscribe", { scene: true });
    await author.call("world.step", { ticks: 3 });
    await author.call("count.add");
    const { params } = await viewer.receive();
    deepStrictEqual(Object.keys(params.patch), ["panels"]);
    deepStrictEqual(mergePatch(scene, params.patch), await author.call("world.scene"));
    await rejects(author.call("world.subscribe"), { message: /WebSocket/ });
  });

  await test.step("a long step leaves the server answering, and can be cancelled", async () => {
    const world = await author.call("world.create");
    const step = author.post(request("long", "world.step", { ...world, ticks: 10 ** 12 }));
    await until(() => tick(world));
    await author.call("rpc.cancel", { id: "long" });
    const { result } = await (await step).json();
    deepStrictEqual([result.cancelled, result.tick], [true, await tick(world)]);
  });

  await test.step("a step ends when its client goes away", async () => {
    const [first, second] = [await author.call("world.create"), await author.call("world.create")];
    {
      await using socket = new Socket(address);
      await socket.send(request(1, "world.step", { ...first, ticks: 10 ** 12 }));
      const leaving = new AbortController();
      const body = request(1, "world.step", { ...second, ticks: 10 ** 12 });
      const posted = author.post(body, {}, leaving.signal);
      await until(async () => await tick(first) && await tick(second));
      leaving.abort();
      await rejects(posted);
    }
    for (const world of [first, second]) {
      await until(async () => {
        const before = await tick(world);
        await new Promise((resume) => setTimeout(resume, 100));
        return before === await tick(world);
      });
    }
  });

  const { code, stderr } = await server.end("SIGTERM");
  deepStrictEqual([code, stderr], [0, ""]);
});

Deno.test("a served world ticks by itself, and keeps its token across a restart", async () => {
  using saves = scratch();
  const args = ["serve", TALLY, "--port=0", "--saves", saves.path];
  await using first = new Process(args);
  const address = await first.line();
  await until(async () => (await new Http(address).call("world.status")).tick > 2);
  await first.end("SIGINT");
  await using second = new Process(args);
  strictEqual(endpointOf(await second.line()).token, endpointOf(address).token);
  strictEqual(Deno.statSync(`${saves.path}/.token`).mode! & 0o777, 0o600);
});
