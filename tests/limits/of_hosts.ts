/** The limits on worlds, connections, matches and the hub. `limits_test.ts` says what a row holds. */
import { Buffer } from "node:buffer";
import { constants, deflateRawSync, gzipSync } from "node:zlib";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { renderText } from "../../engine/render/mod.ts";
import { Gate } from "../../hub/relay/gate.ts";
import { Roster } from "../../hub/relay/roster.ts";
import { Caller, messageFor } from "../../rpc/caller.ts";
import { Host } from "../../rpc/host.ts";
import { Orders } from "../../rpc/lockstep/orders.ts";
import { unpack } from "../../rpc/lockstep/packing.ts";
import { News } from "../../rpc/mcp/news.ts";
import { Remainders } from "../../rpc/mcp/remainders.ts";
import { imageOf } from "../../rpc/mcp/replies.ts";
import { AgentServer } from "../../rpc/mcp/server.ts";
import { MemoryStorage } from "../../rpc/memory_storage.ts";
import { Reports } from "../../rpc/reports.ts";
import { Session } from "../../rpc/session.ts";
import { Timeline } from "../../rpc/timeline.ts";
import { createEngine, folderOf } from "../../mod.ts";
import { builtIn, worldWith } from "../support/games.ts";

const engine = await createEngine({ game: builtIn("doorkey") });
const newHost = () =>
  new Host({ engine, world: engine.createWorld(), storage: new MemoryStorage() });
const as = (role) => ({ role, actor: "player" });

function call(method, params, role = "author") {
  return new Caller(newHost(), as(role), new AbortController().signal).call(method, params);
}

function stepFrom(tick) {
  engine.createWorld({ snapshot: { ...engine.createWorld().snapshot(), tick } }).step();
}

async function undoing(count) {
  const world = await worldWith();
  for (let i = 0; i < count; i++) world.put("palette", "spare", { a: `#${100000 + i}` });
  for (let i = 0; i < count; i++) world.undo();
}

async function queueing(count) {
  const replies = [];
  const session = new Session(newHost(), as("author"), { send: (text) => replies.push(text) });
  session.receive(messageFor("world.step", { ticks: 1e9 }));
  for (let i = 0; i < count; i++) session.receive(messageFor("world.hash", {}));
  session.close();
  await session.busy;
  throw new Error(replies[0]);
}

async function wholePlace(most) {
  const rows = Array(513).fill("a".repeat(most / 512));
  const game = folderOf("game", {
    "game.yaml":
      "{ id: wide, title: Wide, plugins: { player: { entity: a, start: { map: a, x: 0, y: 0 } } } }",
    "content/a.json": JSON.stringify({
      entity: { a: {} },
      tile: { a: {} },
      map: { a: { legend: { a: "a" }, rows } },
    }),
  });
  renderText(await worldWith({ game }), { whole: true });
}

function adding(most) {
  const host = Object.assign(newHost(), { reloader: { library: { shelf: { added: {} } } } });
  return new Caller(host, as("author"), new AbortController().signal)
    .call("mod.add", { base64: "AAAA".repeat(most / 3 + 2) });
}

function recording(most) {
  const world = engine.createWorld();
  const timeline = new Timeline(world, () => {});
  timeline.record();
  let peak = 0;
  for (let i = 0; i <= most; i++) {
    world.step(20);
    peak = Math.max(peak, timeline.list().moments.length);
  }
  throw new Error(`${peak}`);
}

function reporting(most, length) {
  const reports = new Reports();
  for (let i = 0; i <= most; i++) reports.add({ kind: "log", message: `${i}`.padEnd(length + 1) });
  const kept = reports.after(0);
  throw new Error(`${kept.length} of ${kept[0].message.length}`);
}

function holding(most) {
  const remainders = new Remainders();
  const { cursor } = remainders.first("ab", 1).rest;
  for (let i = 0; i < most; i++) remainders.first("ab", 1);
  remainders.next(cursor, 1);
}

function telling(most) {
  const [news, world] = [new News(() => {}), engine.createWorld()];
  news.follow(world);
  for (let i = 0; i <= most; i++) world.call("message.show", { text: `${i}` });
  throw new Error(news.take());
}

async function tools(count, name, given) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const settings = { manual: {}, allTools: false, hidden: [] };
  await new AgentServer(newHost(), as("author"), settings, true).connect(far);
  const client = new Client({ name: "test", version: "1.0.0" });
  await client.connect(near);
  const calls = Array.from({ length: count }, () => client.callTool({ name, arguments: given }));
  const { reason, value } = (await Promise.allSettled(calls)).at(-1);
  await client.close();
  throw reason ?? new Error(value.content[0].text);
}

function answering(most) {
  const socket = new EventTarget();
  const heard = [];
  new Gate({ key: "k" }, {
    admit: () => ({ socket }),
    awaits: () => true,
    hear: () => heard.push("heard"),
    drop: () => heard.push("dropped"),
  }).attach(socket, {});
  const packed = "A".repeat(most);
  for (const message of [{ type: "hello", key: "k" }, { type: "snapshot", turn: 0, packed }]) {
    socket.dispatchEvent(new MessageEvent("message", { data: JSON.stringify(message) }));
  }
  throw new Error(heard.join());
}

function watching(count) {
  const roster = new Roster([], "host");
  const admit = (_, i) => roster.admit({ id: `${i}`, name: "A", spectator: true }, false);
  throw new Error(Array.from({ length: count }, admit).at(-1));
}

/** Four megabytes that inflate to four gigabytes. */
function bomb() {
  const zeros = deflateRawSync(new Uint8Array(2 ** 20), { finishFlush: constants.Z_FULL_FLUSH });
  return Buffer.concat([gzipSync("").subarray(0, 10), ...Array(4096).fill(zeros)]);
}

function ordering(count) {
  const orders = new Orders(() => {});
  return Promise.race(Array.from({ length: count }, async () => await orders.add("a.b", {})));
}

const RPC = "rpc/limits.ts";
const MCP = "rpc/mcp/limits.ts";
const RELAY = "hub/relay/limits.ts";
const HUB = "hub/limits.ts";
const METHODS_TEST = "tests/protocol/methods_test.ts";
const MCP_TEST = "tests/agents/mcp_test.ts";
const LANE_TEST = "tests/narrator/lane_test.ts";
const RELAY_TEST = "tests/lockstep/relay_test.ts";

const HUB_TEST = "tests/hub/server_cases.ts";
const SAVES_TEST = "tests/hub/save_cases.ts";
const SWEEP_TEST = "tests/hub/sweep_cases.ts";
const RANKING_TEST = "tests/hub/ranking_cases.ts";

function rate(name, test = HUB_TEST, words = name) {
  return [HUB, `RATES.${name}.points, RATES.${name}.duration`, test, words];
}

// deno-fmt-ignore
export const HOSTS = {
  "Ticks": ["engine/world/timers.ts", "LAST_TICK", stepFrom],
  "The log": ["engine/save/history.ts", "MAX_LOG", "engine/sim/world_test.ts", "MAX_LOG"],
  "Events in a step's result or an update": ["engine/sim/world.ts", "MAX_EVENTS", "tests/agents/plain_test.ts", "MAX_EVENTS"],
  "Edits that can be undone": ["engine/sim/revisions.ts", "MAX_UNDO", (most) => undoing(most + 1), /no edit to undo/],
  "Tiles in a view of a whole place": ["engine/render/text.ts", "MAX_CELLS", wholePlace],
  "States in a search": ["engine/solve/budget.ts", "MAX_STATES", (most) => call("world.solve", { states: most + 1 })],

  "A message": [RPC, "MAX_MESSAGE_BYTES", METHODS_TEST, "at most 64 MiB"],
  "Requests in a batch": [RPC, "MAX_BATCH", METHODS_TEST, "batch may hold"],
  "Messages behind a long one": [RPC, "MAX_BATCH, MAX_MESSAGE_BYTES", queueing, /Too many requests are waiting/],
  "Nesting in params": [RPC, "MAX_NESTING", METHODS_TEST, "/nesting/"],
  "Requests a second for each token": [RPC, "RATES.author, RATES.player", "tests/protocol/server_test.ts", "-32004"],
  "Open worlds": [RPC, "MAX_WORLDS", METHODS_TEST, "worlds can be open"],
  "Checkpoints held": [RPC, "MAX_CHECKPOINTS", METHODS_TEST, "MAX_CHECKPOINTS"],
  "Entities in a page": [RPC, "MAX_PAGE", (most) => call("world.query", { limit: most + 1 })],
  "An imported save": [RPC, "MAX_SAVE_BYTES", "rpc/saves_test.ts", "MAX_SAVE_BYTES"],
  "A mod that a player adds in a browser": [RPC, "MAX_ZIP_BYTES", "tests/pack/added_mods_test.ts", "MAX_ZIP_BYTES"],
  "A mod that a player adds": [RPC, "MAX_ZIP_BYTES", adding],
  "A player's frame": ["rpc/methods/render.ts", "MAX_PLAYER_SCALE", (most) => call("render.frame", { scale: most + 1 }, "player")],
  "Worlds in an environment": ["rpc/methods/env.ts", "MAX_COUNT", (most) => call("env.open", { count: most + 1 })],
  "Moments in the timeline": [RPC, "MAX_MOMENTS", recording],
  "Faults and log lines kept": [RPC, "MAX_REPORTS, MAX_REPORT_LENGTH", reporting, /^500 of 4000$/],
  "Event streams for each token": ["rpc/transports/events.ts", "MAX_STREAMS", "tests/agents/plain_test.ts", "only so many streams"],

  "A tool's result, and a resource": [MCP, "MAX_TOOL_TEXT, MAX_RESOURCE_TEXT", MCP_TEST, "MAX_TOOL_TEXT"],
  "Results whose rest can be read": [MCP, "MAX_HELD_RESULTS, MAX_HELD_TEXT", holding, /too old/],
  "An image": [MCP, "MAX_IMAGE", (most) => imageOf("render.frame", { base64: "A".repeat(most + 1) })],
  "Events in a tool's reply": [MCP, "MAX_EVENTS_SHOWN", telling, /\(1 earlier ones/],
  "Tool calls waiting": [MCP, "MAX_WAITING_CALLS", (most) => tools(most + 1, "wait", { ticks: 1 }), /Too many tool calls/],
  "One `wait`": [MCP, "MAX_WAIT_TICKS, MAX_WAIT_SECONDS", (most) => tools(1, "wait", { ticks: most + 1 })],
  "Sessions for each token": [MCP, "MAX_SESSIONS", MCP_TEST, "MAX_SESSIONS"],

  "Lines a minute": ["rpc/narrator/narrator.ts", "MAX_A_MINUTE", LANE_TEST, "has one of its own"],
  "The model's answer": ["rpc/narrator/endpoint.ts", "MAX_ANSWER_BYTES", LANE_TEST, "too long"],
  "A line of flavour": ["rpc/narrator/prompt.ts", "MAX_FLAVOUR", LANE_TEST, "240 characters"],

  "A command": ["rpc/lockstep/protocol.ts", "MAX_COMMAND, MAX_COMMAND_NESTING", RELAY_TEST, "may nest"],
  "Commands from one member": [RELAY, "ALLOWANCE.perTurn, ALLOWANCE.most, ALLOWANCE.characters", RELAY_TEST, "a flood is cut off"],
  "Commands awaiting their turn": ["rpc/lockstep/orders.ts", "MAX_UNANSWERED", (most) => ordering(most + 1)],
  "Any other message": [RELAY, "MAX_REPORT", RELAY_TEST, "too much, or nothing"],
  "A snapshot that was asked for": ["rpc/lockstep/protocol.ts", "MAX_ANSWER", answering, /dropped/],
  "A snapshot, unpacked": ["rpc/lockstep/packing.ts", "MAX_UNPACKED", () => unpack(bomb().toBase64()), /too large/],
  "Spectators": [RELAY, "MAX_SPECTATORS", (most) => watching(most + 1), /is full/],
  "Unread by one client": [RELAY, "CONGESTED_BYTES, PATIENCE.reader", RELAY_TEST, "a slow reader"],
  "The wait for reports": [RELAY, "PATIENCE.reports, PATIENCE.silence", RELAY_TEST, "time stands still"],
  "Desyncs": [RELAY, "MAX_RELAPSES, PATIENCE.relapse", "tests/lockstep/desync_test.ts", "keeps diverging"],
  "A match's log": [RELAY, "LOG.entries, LOG.characters", RELAY_TEST, "a full log"],

  "Requests from an address": rate("requests"),
  "New guests from an address": rate("guests"),
  "Passwords from an address": rate("passwords"),
  "Passwords for an email address": rate("guesses", "tests/hub/account_cases.ts", "429"),
  "Uploads from an address": rate("uploadedBytes"),
  "New lobbies for an account": rate("lobbies"),
  "Ranked runs for an account": rate("runs"),
  "Submitted replays for an account": rate("submissions"),
  "A request's JSON": [HUB, "LIMITS.jsonBytes", HUB_TEST, "16384 bytes"],
  "A name": [HUB, "LIMITS.nameLength", "tests/hub/account_cases.ts", "repeat(41)"],
  "A cloud save": [HUB, "LIMITS.saveBytes", SAVES_TEST, "at most 5000 bytes"],
  "An account's saves": [HUB, "LIMITS.savesEach, LIMITS.saveBytesEach", SAVES_TEST, "saveBytesEach"],
  "Open matches": [HUB, "LIMITS.matches, LIMITS.matchesEach", "tests/hub/match_cases.ts", "matchesEach"],
  "A submitted replay": [HUB, "LIMITS.replayBytes", RANKING_TEST, "A replay may have"],
  "Replays of finished matches": [HUB, "LIMITS.keptReplayBytes", SWEEP_TEST, "keptReplayBytes"],
  "Places shown on a board": ["hub/ranking/boards.ts", "TOP", SWEEP_TEST, "falls off its board"],
  "Replays waiting to be checked": [HUB, "LIMITS.queue", RANKING_TEST, "the queue is bounded"],
  "Checking one": [HUB, "LIMITS.verifyMs, LIMITS.verifyMib * MiB", RANKING_TEST, "verifyMib"],
};
