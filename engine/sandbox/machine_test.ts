import assert from "node:assert/strict";
import { GuestError, loadQuickJs, Machine, Trap } from "./mod.ts";

const quickjs = await loadQuickJs();
const FUEL = 1e8;
const echo = (request: string): string => request;

/** `body` starts on line 2 of "guest.js". */
function machine(body: string, setUp = ""): Machine {
  const code = `${setUp}; (input, host) => {\n${body}\n}`;
  return new Machine(quickjs, [{ name: "guest.js", code }], { fuel: FUEL });
}

function run(guest: Machine, input = "", host = echo): string {
  return guest.run(input, host, { fuel: FUEL });
}

function caught(action: () => unknown): unknown {
  try {
    action();
  } catch (error) {
    return error;
  }
  assert.fail("expected a throw");
}

/** Everything that can be seen of a run that traps. */
function trapOf(guest: Machine, fuel: number): { kind: string; stack: string; trace: string[] } {
  const meter = { fuel };
  const trace: string[] = [];
  const error = caught(() => guest.run("", (r) => (trace.push(`${r} ${meter.fuel}`), ""), meter));
  assert.ok(error instanceof Trap, error as Error);
  return { kind: error.kind, stack: error.guestStack, trace: [...trace, `${meter.fuel}`] };
}

const NEST = "let a = []; for (let i = 0; i < 20000; i++) a = [a];";
const MANY = Array.from({ length: 2000 }, (_, i) => `v${i}`).join();
const RUNAWAYS: [what: string, kind: Trap["kind"], code: string][] = [
  ["an endless try/catch loop", "fuel", "for (;;) try { for (;;) input.length; } catch {}"],
  ["a runaway regular expression", "fuel", "/(a+)+$/.test('a'.repeat(60) + 'b')"],
  ["a slow sort", "fuel", "Array.from({ length: 2e4 }, (_, i) => i * 7919 % 1e4).sort()"],
  ["a huge BigInt", "fuel", "String(7n ** 300000n)"],
  ["a scan of a sparse array", "fuel", "Array.prototype.indexOf.call({ length: 2 ** 50 }, 1)"],
  ["a loop of bulk copies", "fuel", "const a = new Uint8Array(1e6); for (;;) a.set(a.slice())"],
  ["endless recursion", "stack", "const f = () => { try { f(); } catch { f(); } }; f()"],
  ["recursion through toString", "stack", "`${{ toString() { return `${this}`; } }}`"],
  ["recursion through toJSON", "stack", "JSON.stringify({ toJSON() { return [{ ...this }]; } })"],
  ["recursion through a proxy", "stack", "const p = new Proxy({}, { get: () => p.x }); p.x"],
  ["recursion through a generator", "stack", "function* g() { yield* g(); } g().next()"],
  ["recursion with wide frames", "stack", `function f() { var ${MANY}; f(); } f()`],
  ["stringifying a deep array", "stack", `${NEST} JSON.stringify(a)`],
  ["flattening a deep array", "stack", `${NEST} a.flat(Infinity)`],
  ["parsing deep JSON", "stack", "JSON.parse('['.repeat(1e5))"],
  ["parsing deep code", "stack", "eval('- '.repeat(1e5) + '1')"],
  ["parsing a deep regular expression", "stack", "new RegExp('(?:'.repeat(5e4))"],
  ["a huge allocation", "memory", "new ArrayBuffer(1e9)"],
  ["gradual allocation", "memory", "const a = []; for (;;) a.push(new Uint8Array(1e4))"],
  ["a string that keeps doubling", "memory", "let s = 'ab'; for (;;) s += s"],
  ["a string too long to pass out", "memory", "host('x'.repeat(5 << 20))"],
];

for (const [what, kind, code] of RUNAWAYS) {
  Deno.test(`${what} traps uncatchably, at the same count on every machine`, () => {
    const body = `if (input) return "fine"; host("start");
      try { ${code}; } catch { host("caught"); } finally { host("finally"); }`;
    const fuel = kind === "fuel" ? 3e6 : FUEL;
    const guest = machine(body);
    const first = trapOf(guest, fuel);
    assert.equal(first.kind, kind);
    assert.equal(first.trace.length, 2);
    assert.match(first.stack, /guest\.js:3:/);
    assert.equal(run(guest, "again"), "fine");
    assert.deepEqual(trapOf(guest, fuel), first);
    assert.deepEqual(trapOf(machine(body), fuel), first);
  });
}

Deno.test("a machine recovers wherever its fuel runs out", () => {
  const guest = machine(
    `const o = {}; for (let i = 0; i < 600; i++) o["k" + i] = [i];
     return host(JSON.stringify(Object.keys(o).length));`,
  );
  const meter = { fuel: FUEL };
  guest.run("", echo, meter);
  const cost = FUEL - meter.fuel;
  for (let fuel = 0; fuel < cost - 100; fuel += 197) assert.equal(trapOf(guest, fuel).kind, "fuel");
  assert.throws(() => guest.run("", echo, { fuel: cost }), { kind: "fuel" });
  assert.equal(guest.run("", echo, { fuel: cost + 1 }), "600");
});

Deno.test("ordinary recursion a few hundred calls deep works", () => {
  assert.equal(run(machine("const f = (n) => n && 1 + f(n - 1); return `${f(400)}`;")), "400");
});

Deno.test("no global, closure, prototype or promise job outlives a run", () => {
  const guest = machine(
    `const seen = [count++, globalThis.mark, [].mark, Symbol.keyFor(Symbol.for("s"))];
     globalThis.mark = Array.prototype.mark = 1;
     (async () => { await 0; host("late"); })();
     return JSON.stringify(seen);`,
    "let count = 0",
  );
  for (let i = 0; i < 3; i++) assert.equal(run(guest, "", assert.fail), '[0,null,null,"s"]');
});

Deno.test("the cost of a run does not depend on what ran before", () => {
  const guest = machine(
    `const map = new Map();
     for (let i = 0; i < Number(input); i++) map.set({ i }, "x".repeat(i % 99));
     return new Error().stack;`,
  );
  const cost = (input: string): number => {
    const meter = { fuel: FUEL };
    guest.run(input, echo, meter);
    return FUEL - meter.fuel;
  };
  const before = cost("500");
  cost("60000");
  assert.equal(cost("500"), before);
});

Deno.test("clocks, randomness, weak references, threads and import() say why they are missing", () => {
  const guest = machine("return String(eval(input));");
  assert.throws(() => run(guest, "Math.random()"), /ctx\.random\(\)/);
  assert.throws(() => run(guest, "Date.now()"), /no clock/);
  for (const name of ["WeakRef", "FinalizationRegistry", "SharedArrayBuffer", "Atomics"]) {
    assert.throws(() => run(guest, name), new RegExp(`${name} is not available`));
  }
  assert.throws(() => run(guest, "import('x')"), /invalid use of 'import\(\)'/);
  assert.equal(run(guest, "[typeof Deno, typeof performance]"), "undefined,undefined");
});

Deno.test("strings cross both ways intact", () => {
  const guest = machine("return host(input + input) + input.length;");
  for (const piece of ["", "a\0b", "é", "Ã©", "\ufeff€", "🌱", "\ud800", "\udc00x"]) {
    for (const text of [piece, piece.repeat(3000), "a".repeat(200) + piece]) {
      assert.equal(run(guest, text), text + text + text.length);
    }
  }
});

Deno.test("an uncaught throw gives its message and stack", () => {
  const guest = machine("\nif (!input) null.x;\nthrow eval(input);");
  const error = caught(() => run(guest));
  assert.ok(error instanceof GuestError);
  assert.match(error.message, /^TypeError: /);
  assert.match(error.guestStack, /guest\.js:3:/);
  assert.throws(() => run(guest, "({ code: 7 })"), { message: '{"code":7}' });
  assert.throws(() => run(guest, "null"), { message: "null", guestStack: "" });
  assert.throws(() => run(guest, "Object.create(null)"), GuestError);
  const endless = "({ toString() { for (;;); } })";
  assert.throws(() => guest.run(endless, echo, { fuel: 1e6 }), { kind: "fuel" });
});

Deno.test("anything but a string is refused at the boundary", () => {
  assert.throws(() => run(machine("return 1;")), /expected the entry function's result/);
  assert.throws(() => run(machine("host();")), /expected a request/);
});

Deno.test("scripts run in order, strictly, and under the meter", () => {
  const load = (...codes: string[]): Machine =>
    new Machine(quickjs, codes.map((code, i) => ({ name: `s${i}`, code })), { fuel: 1e6 });
  assert.equal(run(load("const a = 'é';", "() => a")), "é");
  assert.throws(() => load("undeclared = 1"), /ReferenceError/);
  assert.throws(() => load("1 +"), /SyntaxError/);
  assert.throws(() => load("1"), /end with a function/);
  assert.throws(() => load("for (;;);"), { kind: "fuel" });
});

Deno.test("a nested run sees the outer run's memory and leaves no mark on it", () => {
  const guest = machine(
    `if (input === "inner") { bump(); return String(read()); }
     if (input === "trap") { bump(); for (;;); }
     let local = 1;
     globalThis.bump = () => local++;
     globalThis.read = () => local;
     return [host("inner"), host("trap"), host("inner"), local].join();`,
  );
  const nest = (request: string): string => {
    try {
      return guest.run(request, echo, { fuel: 1e5 });
    } catch (error) {
      return (error as Trap).kind;
    }
  };
  assert.equal(run(guest, "", nest), "2,fuel,2,1");
  assert.throws(() => run(guest, "inner"), /ReferenceError/);
});

Deno.test("machines nested in each other share one depth limit", () => {
  const body = `const f = (n) => n ? f(n - 1) + "" : host(input); return f(Number(input));`;
  const guests = [machine(body), machine(body)];
  const nest = (levels: number, frames: number): string =>
    levels === 0 ? "end" : run(guests[levels % 2], `${frames}`, () => nest(levels - 1, frames));
  assert.equal(nest(32, 8), "end");
  assert.throws(() => nest(32, 300), { kind: "stack" });
  assert.throws(() => nest(1e6, 0), { kind: "stack" });
  assert.equal(nest(1, 400), "end");
});

Deno.test("nested runs cannot pile up copies of a large heap", () => {
  const guest = machine("globalThis.big ??= new ArrayBuffer(25e6); return host('');");
  const nest = (): string => run(guest, "", nest);
  assert.throws(nest, { kind: "memory" });
  assert.equal(run(guest), "");
});

Deno.test("what the host throws passes through the guest unchanged", () => {
  const guest = machine(
    "count++; try { host(''); } catch { return 'caught'; } return `${count}`;",
    "let count = 0",
  );
  for (const thrown of [new Error("mine"), new WebAssembly.RuntimeError("mine"), undefined]) {
    const host = (): never => {
      throw thrown;
    };
    assert.equal(caught(() => run(guest, "", host)), thrown);
  }
  assert.equal(run(guest), "1");
});

Deno.test("the host sees the meter and can charge it", () => {
  const guest = machine("host(''); return '';");
  const left = (charge: number): number => {
    const meter = { fuel: 1e12 };
    guest.run("", () => (assert.ok(meter.fuel < 1e12), meter.fuel -= charge, ""), meter);
    return meter.fuel;
  };
  assert.equal(left(0) - left(1000), 1000);
  const meter = { fuel: FUEL };
  assert.throws(() => guest.run("", () => (meter.fuel = 0, ""), meter), { kind: "fuel" });
});
