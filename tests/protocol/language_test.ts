import { deepEqual, equal, rejects } from "node:assert/strict";
import { scratch } from "../cli/process.ts";
import { Stdio } from "./clients.ts";

Deno.test("scenes, actions, messages and refusals come in the language asked for", async () => {
  using game = scratch({
    "game.yaml": "{ id: small, title: Small }",
    "content/de.yaml": "translation: { de: { Small: Klein, Hello: Hallo, Never: Niemals } }",
    "mods/host/mod.yaml": "{ id: host, version: 1.0.0 }",
    "mods/host/main.ts": `export default {
      commands: {
        greet: {
          description: "Greets.",
          role: "player",
          run(ctx) { ctx.call("message.show", { text: "Hello" }); },
        },
        deny: { description: "Refuses.", run(ctx) { ctx.refuse("Never"); } },
      },
      actions: () => [{ method: "host.greet", params: {}, label: "Hello" }],
    };`,
  });
  await using client = new Stdio([game.path]);
  equal((await client.call("world.scene", { language: "de-AT" })).title, "Klein");
  equal((await client.call("world.actions", { language: "de" }))[0].label, "Hallo");
  await rejects(client.call("host.deny"), { data: { reason: "Never" } });

  const { scene } = await client.call("world.subscribe", { scene: true, language: "de" });
  await client.call("host.greet");
  deepEqual([scene.title, client.updates[0].events[0].data.text], ["Klein", "Hallo"]);
  await rejects(client.call("host.deny"), { data: { reason: "Niemals" } });
  const [field] = await client.call("content.explain", { kind: "translation", id: "de" });
  deepEqual([field.file.endsWith("content/de.yaml"), field.line, field.by], [true, 1, "game"]);
});
