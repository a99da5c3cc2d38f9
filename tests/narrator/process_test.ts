import { deepEqual, equal, throws } from "node:assert/strict";
import { findNarrator, hostOf } from "../../cli/narrator.ts";
import { scratch } from "../cli/process.ts";
import { Stdio } from "../protocol/clients.ts";
import { CELLAR, choosing, KEY, Mock } from "./mock.ts";

const VARIABLE = "TICKWRIGHT_NARRATOR_KEY";

/** Trusted, so that only Deno's permissions stand in its way. It asks, and connects to nothing. */
const PROBE = `
import { definePlugin, t } from "tickwright";
export default definePlugin({ queries: { may: {
  description: "Whether the process has a permission.",
  params: { permission: t.json() },
  run: (_, { permission }) => (globalThis as any).Deno.permissions.querySync(permission).state === "granted",
} } });`;

function found(narrator, key = "") {
  Deno.env.set(VARIABLE, key);
  return findNarrator({ narrator });
}

Deno.test("an address may be written in any of the usual ways", () => {
  for (const path of ["", "/", "/v1", "/v1/", "/v1/chat/completions"]) {
    equal(found(`http://localhost:11434${path}`).url, "http://localhost:11434/v1/chat/completions");
  }
  const remote = found("https://models.example/api/v1", ` ${KEY}\r\n`);
  deepEqual([remote.url, remote.key], ["https://models.example/api/v1/chat/completions", KEY]);
  equal(hostOf(remote.url), "models.example:443");
  equal(Deno.env.get(VARIABLE), undefined);
});

Deno.test("an address or key that would leak is refused, and not repeated", () => {
  const wrong = [
    [[KEY], /expected an address/],
    [["localhost:11434"], /expected an address/],
    [["https://*.example"], /expected an address/],
    [[`https://me:${KEY}@models.example`], /no name or password/],
    [["http://models.example", KEY], /only over https/],
    [["https://models.example", `${KEY}\nx`], /ASCII with no spaces/],
  ];
  for (const [given, expected] of wrong) {
    throws(
      () => found(...given),
      ({ message }) => expected.test(message) && !message.includes(KEY),
    );
  }
});

Deno.test("under rpc the narrator answers, and the process may reach its endpoint alone", async () => {
  await using mock = new Mock();
  using folder = scratch({
    ...CELLAR,
    "mods/probe/mod.yaml": "{ id: probe, version: 1.0.0 }",
    "mods/probe/main.ts": PROBE,
  });
  const env = { TICKWRIGHT_NARRATOR: mock.url, [VARIABLE]: KEY };
  await using client = new Stdio([".", "--trust=probe", "--saves=saves"], {
    cwd: folder.path,
    env,
  });
  mock.answer = () => choosing("take fish");
  await client.call("world.subscribe", { scene: true });
  equal((await client.call("parser.say", { text: "snaffle it" })).narrator.chose, "take fish");
  equal(mock.requests[0].headers.authorization, `Bearer ${KEY}`);
  const may = (permission) => client.call("probe.may", { permission });
  equal(await may({ name: "net", host: new URL(mock.url).host }), true);
  equal(await may({ name: "net", host: "127.0.0.1:1" }), false);
  equal(await may({ name: "env", variable: VARIABLE }), false);
});
