import { deepStrictEqual } from "node:assert/strict";
import { Http } from "../protocol/clients.ts";
import { Process, scratch } from "./process.ts";

/** Trusted, so that only Deno's permissions stand in its way. */
const PROBE = `
import { definePlugin, t } from "tickwright";
export default definePlugin({ queries: { allowed: {
  description: "What the process may do.",
  params: { root: t.string() },
  run(_, { root }) {
    const { Deno } = globalThis as any;
    const attempts = {
      readGame: () => Deno.readFileSync(root + "/game/game.yaml"),
      writeGame: () => Deno.writeTextFileSync(root + "/game/new", ""),
      readSaves: () => Deno.statSync(root + "/saves"),
      writeSaves: () => Deno.writeTextFileSync(root + "/saves/new", ""),
      readOther: () => Deno.readFileSync(root + "/other.txt"),
      writeOther: () => Deno.writeTextFileSync(root + "/other.txt", ""),
      env: () => Deno.env.get("HOME"),
    };
    const others = [{ name: "run", command: "xdg-open" }, { name: "net", host: "127.0.0.1:1" }];
    return [
      ...Object.keys(attempts).filter((name) => {
        try { attempts[name](); return true; } catch { return false; }
      }),
      ...others.filter((it) => Deno.permissions.querySync(it).state === "granted"),
    ];
  },
} } });`;

Deno.test("a running game may read its own folders, write its saves, and nothing else", async () => {
  using folder = scratch({
    "game/game.yaml": "{ id: small, title: Small }",
    "game/mods/probe/mod.yaml": "{ id: probe, version: 1.0.0 }",
    "game/mods/probe/main.ts": PROBE,
    "other.txt": "",
  });
  const args = ["serve", "game", "--trust=probe", "--saves=saves", "--port=0"];
  await using server = new Process(args, { cwd: folder.path });
  const allowed = await new Http(await server.line()).call("probe.allowed", { root: folder.path });
  deepStrictEqual(allowed, ["readGame", "readSaves", "writeSaves"]);
});
