import wasm from "@jitl/quickjs-wasmfile-release-sync/wasm" with { type: "bytes" };
import { WASM_LENGTH } from "./layout.ts";
import { meterModule } from "./meter_module.ts";

/** QuickJS with the counters added, compiled once and shared by every machine. */
export interface QuickJs {
  readonly module: WebAssembly.Module;
}

let loaded: Promise<QuickJs> | undefined;

/** Gets the metered QuickJS module. Async only because compiling WebAssembly is. */
export function loadQuickJs(): Promise<QuickJs> {
  return loaded ??= compileQuickJs();
}

async function compileQuickJs(): Promise<QuickJs> {
  if (wasm.length !== WASM_LENGTH) {
    throw new Error(
      `Expected the QuickJS build that layout.ts describes (${WASM_LENGTH} bytes), ` +
        `found one of ${wasm.length} bytes`,
    );
  }
  return { module: await WebAssembly.compile(meterModule(wasm)) };
}
