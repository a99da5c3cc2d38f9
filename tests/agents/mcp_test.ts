import { deepEqual, equal, match, ok, rejects } from "node:assert/strict";
import { decode } from "fast-png";
import { LIST_PAGE, MAX_SESSIONS, MAX_TOOL_TEXT } from "../../rpc/mcp/limits.ts";
import { Process, scratch, TALLY, until } from "../cli/process.ts";
import { Http, request } from "../protocol/clients.ts";
import { Agent, bearer, served } from "./agent.ts";

const numberOf = (view, label) => Number(view.match(new RegExp(`^(\\d+)\\. ${label}`, "m"))[1]);

async function authorsTheFarm(t, agent) {
  await t.step("the tools are few, small and validly named", async () => {
    const { tools, nextCursor } = await agent.listTools();
    equal(nextCursor, undefined);
    ok(JSON.stringify(tools).length < 20_000);
    for (const { name } of tools) match(name, /^[\w-]{1,64}$/);
    const hints = (name) => tools.find((tool) => tool.name === name).annotations;
    ok(hints("look").readOnlyHint && hints("content_put").destructiveHint);
    equal(hints("crop_till").destructiveHint, false);
  });

  await t.step("acting by number walks there and tells what happened", async () => {
    const [view] = await agent.use("look");
    match(view, /^Tick 0.*\n[^]*@ farmer at 6,8/m);
    const [after] = await agent.use("act", { number: numberOf(view, "Go to the sign") });
    match(after, /Till the brown field[^]*farmer at 7,8[^]*Actions:/);
    match((await agent.use("time_sleep"))[1], /dayStart/);
  });

  await t.step("a frame comes back as an image", async () => {
    const { content: [image] } = await agent.callTool({ name: "render_frame" });
    deepEqual([image.type, image.mimeType], ["image", "image/png"]);
    ok(decode(Uint8Array.fromBase64(image.data)).width >= 320);
  });

  await t.step("a refusal or a bad param is a tool error that says why", async () => {
    await rejects(agent.use("shop_buy", { item: "turnip" }), /Tool error: Refused: \w/);
    await rejects(agent.use("player_move", { direction: "upp" }), /Tool error: .*direction.*"upp"/);
    await rejects(agent.use("act", { number: 999 }), /Tool error: .*found 999/);
    await rejects(agent.use("wait", { tick: 1 }), /Tool error: .*ticks/);
    await rejects(agent.call("item.giv"), /Tool error: .*Did you mean "item.give"/);
    await rejects(agent.use("nothing"), { code: -32602 });
  });

  await t.step("a method that is not listed can be found, described and called", async () => {
    match((await agent.use("search", { words: "give item" }))[0], /^item.give \{item, count\?\}/);
    const [described] = await agent.use("describe", { method: "item.give" });
    deepEqual(JSON.parse(described).params.required, ["item"]);
    await agent.call("item.give", { item: "egg", count: 2 });
    await agent.use("item_give", { item: "egg" });
    equal(await agent.call("item.count", { item: "egg" }), 3);
  });

  await t.step("a long result comes in parts that fit together", async () => {
    let [whole, note] = await agent.use("call", { method: "rpc.discover" });
    equal(whole.length, MAX_TOOL_TEXT);
    for (let part; note; whole += part) {
      [part, note] = await agent.use("more", JSON.parse(note.match(/\{.*\}/)[0]));
    }
    equal(JSON.parse(whole)["x-game"], "farm");
    await rejects(agent.use("more", { cursor: "99-0" }), /Tool error: .*too old/);
  });

  await t.step("every resource can be read, and so can both prompts", async () => {
    const read = async (uri) => (await agent.readResource({ uri })).contents[0].text;
    const resources = await agent.all("Resources");
    ok(resources.length > LIST_PAGE);
    for (const { uri } of resources) ok(await read(uri), uri);
    match(await read("tickwright://manual/make-a-game"), /^# Make a game/);
    equal((await agent.listResourceTemplates()).resourceTemplates.length, 4);
    ok(JSON.parse(await read("tickwright://content/crop/turnip")).stages);
    match(await read("tickwright://manual/recipes%2Frpg"), /^# An RPG/);
    await rejects(read("tickwright://manual/constructor"), { code: -32002 });
    for (const name of ["play", "author"]) {
      const { messages } = await agent.getPrompt({ name, arguments: { goal: "<Eggs> $1" } });
      match(messages[0].content.text, /Millbrook[^]*<Eggs> \$1$/);
    }
  });

  await t.step("a long step and a long search end when they are cancelled", async () => {
    const endless = [["world.step", { ticks: 1e12 }], ["world.solve", {
      seconds: 1e6,
      states: 2e6,
    }]];
    for (const [method, params] of endless) {
      const signal = AbortSignal.timeout(150);
      const call = { name: "call", arguments: { method, params } };
      await rejects(agent.callTool(call, undefined, { signal }));
      ok((await agent.call("world.status")).tick > 4);
    }
  });
}

async function onlyPlays(agent) {
  const names = await agent.toolNames();
  ok(names.includes("player_move"));
  for (const name of ["content_put", "world_solve", "item_give", "manual"]) {
    ok(!names.includes(name));
    await rejects(agent.use(name), { code: -32602 });
  }
  await rejects(agent.call("item.give", { item: "egg" }), /unknown method/);
  await rejects(agent.use("describe", { method: "world.step" }), /unknown method/);
  await rejects(agent.call("world.status", { world: "w1" }), /only the default world/);
  ok(!/item\.give|content\.put/.test((await agent.use("search"))[0]));
  ok(!(await agent.all("Resources")).some(({ uri }) => uri.includes("manual")));
  await rejects(agent.readResource({ uri: "tickwright://manual/content" }));
  deepEqual((await agent.listPrompts()).prompts.map(({ name }) => name), ["play"]);
  await rejects(agent.getPrompt({ name: "author" }));
}

Deno.test("an author on stdio has the whole farm", async (t) => {
  await using agent = await Agent.onStdio(["farm"]);
  await authorsTheFarm(t, agent);
  equal(agent.stderr, "");
});

Deno.test("over HTTP the token fixes the role", async (t) => {
  await using server = await served("farm", "--paused");
  await using author = await Agent.onHttp(server.author);
  await authorsTheFarm(t, author);

  await t.step("a player only plays, and cannot step a shared world", async () => {
    await using player = await Agent.onHttp(server.player);
    await onlyPlays(player);
    await rejects(player.use("wait"), /The clock is stopped/);
  });

  const post = (body, headers, signal?) =>
    fetch(new URL("/mcp", server.author), {
      method: "POST",
      body,
      signal,
      headers: {
        accept: "application/json, text/event-stream",
        "content-type": "application/json",
        ...headers,
      },
    });
  async function statusOf(...args) {
    const response = await post(...args);
    await response.text();
    return response.status;
  }
  const ping = request(1, "ping");
  const own = { ...bearer(server.author), "mcp-session-id": author.transport.sessionId };

  await t.step("a session needs its own token and origin", async () => {
    equal(await statusOf(ping, own), 200);
    equal(await statusOf(ping, { ...own, authorization: "Bearer wrong" }), 401);
    equal(await statusOf(ping, { ...own, origin: "http://127.0.0.1:1" }), 403);
    equal(await statusOf(ping, { ...own, ...bearer(server.player) }), 404);
    equal(await statusOf("{", own), 400);
  });

  await t.step("a long step ends when its client goes away", async () => {
    const params = { name: "world_step", arguments: { ticks: 1e12 } };
    const response = await post(request("long", "tools/call", params), own);
    await response.body.cancel();
    await author.use("look");
  });

  await t.step("the stalest session gives way to a new one", async () => {
    const clientInfo = { name: "test", version: "1" };
    const hello = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo };
    for (let i = 0; i < MAX_SESSIONS; i++) {
      equal(await statusOf(request(0, "initialize", hello), bearer(server.author)), 200);
    }
    equal(await statusOf(ping, own), 404);
  });
});

Deno.test("a player on stdio lets time pass, while a person watches", async () => {
  using saves = scratch();
  const flags = ["--player", "--all-tools", "--viewer", "--port=0", `--saves=${saves.path}`];
  await using agent = await Agent.onStdio(["farm", ...flags]);
  await onlyPlays(agent);
  ok((await agent.listTools()).nextCursor);
  ok((await agent.toolNames()).includes("item_count"));
  match((await agent.use("wait", { ticks: 50 }))[0], /^Tick 50,/m);

  await until(() => agent.stderr.endsWith("\n"));
  const address = agent.stderr.match(/^Watch at (\S+)\n$/)[1];
  match(await (await fetch(address)).text(), /<script/);
  equal((await new Http(address).call("world.status")).tick, 50);
  await rejects(new Http(address).call("world.step"), { code: -32003 });
});

Deno.test("a player in a shared world waits for its clock", async () => {
  await using server = await served(TALLY);
  await using agent = await Agent.onHttp(server.player);
  const { tick } = await agent.call("world.status");
  await agent.use("wait", { ticks: 5 });
  ok((await agent.call("world.status")).tick >= tick + 5);
  await rejects(agent.use("count_add", { actor: "bob" }), /acts only as "ann"/);
});

const bell = (command) =>
  `import { definePlugin } from "tickwright";
  export default definePlugin({
    state: { rung: 0 },
    commands: { ${command}: { description: "Rings.", role: "player", run: (ctx) => ++ctx.state.rung } },
    queries: { secret: { description: "Tells.", run: () => 42 } },
    actions: () => [{ method: "door-bell.${command}", params: {}, label: "Ring" }],
  });`;
const BELL = { "mod.yaml": "{ id: door-bell, version: 1.0.0 }", "main.ts": bell("ring") };

Deno.test("a mod's command is a tool, and the client hears when an edit changes it", async () => {
  using mod = scratch(BELL);
  await using agent = await Agent.onStdio([TALLY, "--mods", mod.path]);
  equal((await agent.use("door-bell_ring"))[0], "1");
  await rejects(agent.use("count_crash"), /Tool error: .*crashed on purpose/);
  const long = "a".repeat(60);
  Deno.writeTextFileSync(`${mod.path}/main.ts`, bell(long));
  await until(() => agent.notices.includes("notifications/tools/list_changed"));
  const [name, ...others] = (await agent.toolNames()).filter((name) => name.startsWith("door"));
  deepEqual([name.length, others], [64, []]);
  equal((await agent.use(name))[0], "2");
});

Deno.test("the client hears when another game brings other tools", async () => {
  using folder = scratch({ "games/.keep": "" });
  const flags = [`--games=${folder.path}/games`, `--saves=${folder.path}/saves`];
  await using agent = await Agent.onStdio([TALLY, ...flags]);
  await agent.use("game_open", { name: "sokoban" });
  await until(() => agent.notices.includes("notifications/resources/list_changed"));
  ok(agent.notices.includes("notifications/tools/list_changed"));
  const names = await agent.toolNames();
  deepEqual([names.includes("player_move"), names.includes("count_add")], [true, false]);
  await agent.use("look");
  match((await agent.use("act", { number: 1 }))[0], /Actions:/);
});

Deno.test("a hidden mod's methods cannot be seen or called by an agent", async () => {
  using mod = scratch(BELL);
  await using server = await served(
    "farm",
    "--mods",
    mod.path,
    "--hide-tools=door-bell",
    "--all-tools",
  );
  await using agent = await Agent.onHttp(server.author);
  const seen = [
    agent.toolNames(),
    agent.use("look"),
    agent.use("search"),
    agent.call("world.actions"),
  ];
  ok(!/door-bell|Ring/.test(JSON.stringify(await Promise.all(seen))));
  await rejects(agent.use("door-bell_ring"), { code: -32602 });
  for (const method of ["door-bell.ring", "rule.perform", "rule.run", "rule.eval", "world.solve"]) {
    await rejects(agent.call(method), /unknown method/);
  }
  for (
    const trigger of [
      { do: [{ "door-bell.ring": {} }] },
      { do: [{ "rule.perform": { method: '="door-" + "bell.ring"' } }] },
      { when: "(door_bell) . secret > 0", do: [] },
    ]
  ) {
    const value = { on: { key: "KeyB" }, ...trigger };
    await rejects(agent.use("content_put", { kind: "trigger", id: "b", value }), /hidden from/);
  }

  const token = (await server.process.line()).match(/^token for an agent as author: (\w+)$/)[1];
  const agents = new Http(server.author.replace(/token=.*/, `token=${token}`));
  await rejects(agents.call("door-bell.ring"), { code: -32601 });
  ok(!JSON.stringify(await agents.call("rpc.discover")).includes("door-bell."));
  equal(await new Http(server.author).call("door-bell.ring"), 1);
});

Deno.test("a misspelt mod or actor is an error, and the end of input ends the server", async () => {
  const end = (...flags) => new Process(["mcp", TALLY, ...flags]).end();
  const ends = await Promise.all([end("--hide-tools=cuont"), end("--actor=bobb"), end()]);
  deepEqual(ends.map(({ code, lines }) => [code, lines]), [[1, []], [1, []], [0, []]]);
  match(ends[0].stderr + ends[1].stderr, /Did you mean "count"[^]*Did you mean "bob"/);
});
