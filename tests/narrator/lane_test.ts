import { deepEqual, doesNotMatch, equal, match, ok, rejects } from "node:assert/strict";
import { TextGame } from "../../cli/text_game.ts";
import { createEngine, folderOf } from "../../mod.ts";
import { Caller, messageFor } from "../../rpc/caller.ts";
import { Host } from "../../rpc/host.ts";
import { Session } from "../../rpc/session.ts";
import { until } from "../cli/process.ts";
import { CELLAR, choosing, completion, KEY, Mock, saying } from "./mock.ts";

const engine = await createEngine({ game: folderOf("cellar", CELLAR) });
const AUTHOR = { role: "author", actor: "player" };

function hosted(mock, seconds = 60) {
  const [world, problems] = [engine.createWorld(), []];
  const narrator = mock && { url: `${mock.url}/chat/completions`, model: "m", key: KEY, seconds };
  const host = new Host({
    engine,
    world,
    storage: {},
    narrator,
    onError: (it) => problems.push(it),
  });
  const caller = new Caller(host, AUTHOR, new AbortController().signal);
  const call = (method, params) => caller.call(method, params);
  return { host, world, problems, call, say: (text) => call("parser.say", { text }) };
}

/** As a world would be after these calls, had there been no narrator. A text is a typed line. */
function assertPlayed(world, ...calls) {
  const plain = engine.createWorld();
  for (const it of calls) plain.call(...typeof it === "string" ? ["parser.say", { text: it }] : it);
  deepEqual(world.replay(), plain.replay());
}

const TAKE = ["parser.do", { verb: "take", noun: "fish" }];

Deno.test("with no endpoint there is no narrator", async () => {
  const { world, call, say } = hosted();
  deepEqual(await say("snaffle the fish"), { understood: false });
  assertPlayed(world, "snaffle the fish");
  deepEqual(await call("narrator.status"), { available: false, on: false });
  await rejects(call("narrator.set", { on: true }), /Start with --narrator/);
});

Deno.test("only a line that the parser cannot place is sent, and only the chosen command is logged", async () => {
  await using mock = new Mock();
  const { world, say } = hosted(mock);
  mock.answer = () => choosing("take fish");
  await say("look");
  deepEqual(await say("snaffle the fish"), { understood: false, narrator: { chose: "take fish" } });
  assertPlayed(world, "look", TAKE);
  equal((await engine.replay(world.replay())).hash(), world.hash());
  deepEqual(mock.requests.map(({ headers, body }) => [headers.authorization, body.model]), [
    [`Bearer ${KEY}`, "m"],
  ]);
});

Deno.test("the chosen command is what it and again stand for", async () => {
  await using mock = new Mock();
  const { world, say } = hosted(mock);
  const last = () => world.call("transcript.read").lines.at(-1).text;
  await say("examine troll");
  mock.answer = () => choosing("examine fish");
  await say("ogle the fish");
  const description = last();
  await say("score");
  await say("again");
  equal(last(), description);
  await say("take it");
  equal(last(), "You take the fish.");
});

Deno.test("the switch is typed as people type it, and says so if there is no narrator", async () => {
  await using mock = new Mock();
  const { say } = hosted(mock);
  const lines = { "Narrator OFF.": "off", "narrator?": "off", "turn on the narrator": "on" };
  for (const [line, state] of Object.entries(lines)) {
    deepEqual((await say(line)).narrator, { said: `The narrator is ${state}.` }, line);
  }
  match((await hosted().say("narrator on")).narrator.said, /Start with --narrator/);
});

Deno.test("flavour is one plain line, and leaves the world and its log as they were", async () => {
  await using mock = new Mock();
  const { world, say } = hosted(mock);
  mock.answer = () => completion('```json\n{"say": "\\u001b[2JNo.\\n\\u202eNever."}\n```');
  deepEqual((await say("moonwalk")).narrator, { said: "[2JNo. Never." });
  assertPlayed(world);
});

Deno.test("the model is not shown a puzzle's answer until the line names its parts, nor ever a secret", async () => {
  await using mock = new Mock();
  const { world, say } = hosted(mock);
  await say("take fish");
  const puzzles = ["give fish to troll", "clean lamp", "xyzzy"];
  deepEqual(puzzles.filter((it) => world.actions().some(({ label }) => label === it)), puzzles);
  const shown = async (line) => {
    await say(line);
    return puzzles.filter((it) => mock.requests.at(-1).text.includes(it));
  };
  deepEqual(await shown("solve the puzzle for me"), []);
  deepEqual(await shown("outwit the troll"), []);
  deepEqual(await shown("fiddle with the lamp and utter the magic word"), []);
  deepEqual(await shown("solve fish troll lamp fish troll"), []);
  deepEqual(await shown("bribe the brute with a fish"), ["give fish to troll"]);

  mock.answer = () => choosing("give fish to troll");
  await say("outwit the troll");
  equal(world.call("story.score").points, 0);
  await say("bribe the brute with a fish");
  equal(world.call("story.score").points, 1);
});

Deno.test("whatever an endpoint tries, the parser answers once and nothing else happens", async () => {
  await using mock = new Mock();
  await using elsewhere = new Mock();
  const json = (value) => () => completion(JSON.stringify(value));
  const endless = () => new ReadableStream({ pull: (it) => it.enqueue(new Uint8Array(2 ** 14)) });
  const cheats = [
    [() => choosing("item.give"), /not offered/],
    [() => choosing("take fish; xyzzy"), /not offered/],
    [() => choosing("xyzzy"), /not offered/],
    [json({ method: "story.award", params: { id: "magic" } }), /not a command and a line/],
    [json({ command: "take fish", params: { noun: "troll" } }), /not a command and a line/],
    [json({ command: { method: "story.win", params: { text: "Won" } } }), /not a command and/],
    [json(null), /said nothing/],
    [() => saying("la ".repeat(100)), /more than 240 characters/],
    [() => saying(`Your key is ${KEY}.`), /held the key/],
    [() => saying([...KEY.slice(8).toUpperCase()].join(" ")), /held the key/],
    [() => completion(`Sure! ${KEY}`), /not JSON/],
    [() => completion("[".repeat(60_000)), /not JSON/],
    [() => Response.json({ choices: [{ message: { tool_calls: [] } }] }), /not a chat completion/],
    [() => new Response(`<h1>${KEY}`), /not a chat completion/],
    [() => new Response(endless()), /too long/],
    [() => new Response(`Bad key ${KEY}`, { status: 401, statusText: KEY }), /status 401/],
    [() => new Response(null, { status: 500 }), /status 500/],
    [() => Response.redirect(`${elsewhere.url}/chat/completions`, 307), /redirects are not/],
  ];
  for (const [answer, problem] of cheats) {
    const { world, problems, call, say } = hosted(mock);
    mock.answer = answer;
    deepEqual(await say("snaffle the fish"), { understood: false });
    assertPlayed(world, "snaffle the fish");
    const status = await call("narrator.status");
    match(status.problem, problem);
    equal(problems.length, 1);
    doesNotMatch(JSON.stringify([status, problems, world.save()]), /9f8e7d/i);
  }
  deepEqual(elsewhere.requests, []);
});

Deno.test("an endpoint that is slow, stalls in its answer or hangs up is passed over", async () => {
  await using mock = new Mock();
  const stalled = () => new ReadableStream({ start: (it) => it.enqueue(new Uint8Array(1)) });
  for (const slow of [() => mock.hold(), () => mock.answer = () => new Response(stalled())]) {
    const { world, problems, say } = hosted(mock, 0.05);
    slow();
    await say("moonwalk");
    assertPlayed(world, "moonwalk");
    match(problems[0], /no answer in 0.05 s/);
  }

  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const { world, problems, say } = hosted({ url: `http://127.0.0.1:${listener.addr.port}` });
  await Promise.all([say("moonwalk"), listener.accept().then((it) => it.close())]);
  assertPlayed(world, "moonwalk");
  match(problems[0], /cannot be reached/);
});

Deno.test("a rate limit is respected, and the host has one of its own", async () => {
  await using mock = new Mock();
  const limited = hosted(mock);
  mock.answer = () => new Response(null, { status: 429, headers: { "retry-after": "200" } });
  for (const line of ["moonwalk", "boogie"]) await limited.say(line);
  assertPlayed(limited.world, "moonwalk", "boogie");
  equal(mock.requests.length, 1);

  const { say } = hosted(mock);
  mock.answer = () => saying("No.");
  for (let i = 0; i < 60; i++) await say("moonwalk");
  deepEqual(await say("moonwalk"), { understood: false });
  equal(mock.requests.length, 61);
});

Deno.test("a choice is dropped if it can no longer be done, or the hero is in another room", async () => {
  await using mock = new Mock();
  const GO_UP = ["story.do", { verb: "go", noun: "up" }];
  for (const [choice, meanwhile] of [["take fish", TAKE], ["go up", GO_UP]]) {
    const { world, problems, say } = hosted(mock);
    const { asked, release } = mock.hold();
    const answered = say("moonwalk");
    await asked;
    world.call(...meanwhile);
    release(choosing(choice));
    await answered;
    assertPlayed(world, meanwhile, "moonwalk");
    match(problems[0], /the world moved on/);
  }
});

Deno.test("a viewer and the clock go on while the model thinks, and a new line overrules it", async () => {
  await using mock = new Mock();
  const { host, world } = hosted(mock);
  const heard = [];
  const session = new Session(host, AUTHOR, {
    live: true,
    send: (it) => heard.push(JSON.parse(it)),
  });
  const send = (method, params) => {
    session.receive(messageFor(method, params));
    equal(session.busy, undefined);
  };
  const narrations = () =>
    heard.flatMap(({ params }) => params?.events ?? []).filter(({ type }) => type === "narration")
      .map(({ data: { line, after: _, ...news } }) => [line, news]);
  send("world.subscribe", { scene: true });

  const first = mock.hold();
  send("parser.say", { text: "moonwalk" });
  await first.asked;
  world.step(3);
  const second = mock.hold();
  send("parser.say", { text: "snaffle the fish" });
  await second.asked;
  first.release(choosing("go up"));
  second.release(choosing("take fish"));
  await until(() => narrations().at(-1)[1].chose);
  session.close();

  deepEqual(narrations().filter(([, news]) => Object.keys(news).length > 0), [
    ["moonwalk", { waiting: true }],
    ["snaffle the fish", { waiting: true }],
    ["snaffle the fish", { chose: "take fish" }],
  ]);
  const typed = world.call("transcript.read").lines.filter(({ tone }) => tone === "typed");
  deepEqual([world.tick, typed.length, world.call("room.current")], [3, 1, "cellar"]);
  ok(world.call("story.has", { item: "fish" }));
});

Deno.test("the narrator is switched by a method or a typed line, also while it thinks", async () => {
  await using mock = new Mock();
  const { world, call, say } = hosted(mock);
  const { asked } = mock.hold();
  const answered = say("moonwalk");
  await asked;
  await call("narrator.set", { on: false });
  await answered;
  await say("boogie");
  equal(mock.requests.length, 1);
  deepEqual((await say(" Narrator  ON")).narrator, { said: "The narrator is on." });
  deepEqual(await call("narrator.status"), { available: true, on: true });
  assertPlayed(world, "moonwalk", "boogie");
});

Deno.test("a line whose world has closed is refused", async () => {
  await using mock = new Mock();
  const { call } = hosted(mock);
  const { world } = await call("world.fork");
  const { asked, release } = mock.hold();
  const answered = call("parser.say", { world, text: "moonwalk" });
  await asked;
  await call("world.close", { world });
  release(choosing("look"));
  await rejects(answered, /is gone/);
});

Deno.test("in a terminal the narrator's part is shown in order, and it can be switched off", async () => {
  await using mock = new Mock();
  const answers = [choosing("take fish"), saying("Not now."), new Response(KEY, { status: 401 })];
  mock.answer = () => answers.shift();
  const shown = [];
  const game = new TextGame(hosted(mock).host, ({ text }) => shown.push(text));
  for (const line of ["snaffle it", "moonwalk", "boogie", "narrator off", "jive"]) {
    await game.play(line);
  }
  match(shown.slice(0, 5).join("|"), /^snaffle it\|\(take fish\)\|[^|]+\|moonwalk\|Not now.$/);
  match(
    shown.slice(5).join("|"),
    /^boogie\|[^|]+\|narrator off\|The narrator is off.\|jive\|[^|]+$/,
  );
  equal(mock.requests.length, 3);
});
