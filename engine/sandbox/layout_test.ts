import assert from "node:assert/strict";
import wasm from "@jitl/quickjs-wasmfile-release-sync/wasm" with { type: "bytes" };
import glue from "@jitl/quickjs-wasmfile-release-sync/emscripten-module" with { type: "text" };
import { instantiate } from "./instance.ts";
import { ADDRESSES, EXPORTS, MESSAGES } from "./layout.ts";
import { INTRINSICS } from "./prelude.ts";
import { loadQuickJs } from "./quickjs.ts";
import { writeC } from "./strings.ts";

const instance = instantiate(await loadQuickJs(), {
  call: () => assert.fail("called the host"),
  trap: (kind) => assert.fail(kind),
});

Deno.test("the binary is the one that the layout was read from", async () => {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", wasm.slice()));
  assert.equal(digest.toHex(), "105c3bed22d457e43e3d1c3c1c6959fda62a8fe06f0fc8a985303c3a2be72232");
});

Deno.test("the minified export names are those in the package's own loader", () => {
  for (const [name, minified] of Object.entries(EXPORTS)) {
    const use = name === "callConstructors"
      ? `\\.${minified}\\(\\)`
      : `_${name}=\\s*\\w+\\.${minified};`;
    assert.match(glue, new RegExp(use));
  }
});

Deno.test("the messages that become traps are where the layout says", () => {
  const texts = Object.values(MESSAGES).map((address) =>
    new TextDecoder().decode(instance.bytes.subarray(address, instance.bytes.indexOf(0, address)))
  );
  assert.deepEqual(texts, [
    "out of memory",
    "string too long",
    "stack overflow",
    "invalid use of 'import()'",
  ]);
});

Deno.test("QuickJS writes no static data that an image leaves out", () => {
  const { added, bytes, c } = instance;
  const outside = (): Uint8Array[] => [
    bytes.slice(0, ADDRESSES.variablesStart),
    bytes.slice(ADDRESSES.variablesEnd, ADDRESSES.variablesEnd + 8192),
  ];
  const before = outside();
  added.setFuel(1e9);
  added.setDepth(1e5);
  c.callConstructors();
  const context = c.QTS_NewContext(c.QTS_NewRuntime(), INTRINSICS);
  const { address, length } = writeC(
    instance,
    `JSON.stringify([/\\p{L}/iu.exec("É".normalize("NFD")), (0.1).toFixed(9), String(3n ** 99n),
      Math.tan(1e99), new Map([[{}, 1]]), new Error().stack, "b".localeCompare("a")])`,
  );
  assert.equal(
    c.QTS_ResolveException(context, c.QTS_Eval(context, address, length, address, 0, 0)),
    0,
  );
  assert.deepEqual(outside(), before);
});
