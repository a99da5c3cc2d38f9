/**
 * Which of QuickJS's built-ins to install, as `QTS_Intrinsic` flags: base objects, eval, string
 * normalisation, RegExp, JSON, Proxy, Map and Set, typed arrays, and Promise, without which async
 * syntax would crash it. That leaves out `Date`, `WeakRef` and `FinalizationRegistry`.
 */
export const INTRINSICS = 0b111_1111_1101;

/** Runs before any script. Its value is two functions: a thrown value's message, and its stack. */
export const PRELUDE = `(() => {
  const refuse = (message) => function () { throw new TypeError(message); };
  const remove = (name, advice) => {
    const fail = refuse(name + " is not available in a mod: " + advice);
    Object.defineProperty(globalThis, name, { get: fail, enumerable: false, configurable: true });
  };
  remove("Date", "a game has no clock, so count time with ctx.tick");
  remove("console", "use ctx.log");
  for (const name of ["WeakRef", "FinalizationRegistry"]) remove(name, "hold the value itself");
  for (const name of ["SharedArrayBuffer", "Atomics"]) remove(name, "there is only one thread");
  Promise.prototype.then = refuse("a promise never settles in a mod: use ctx.after");
  Math.random = refuse("Math.random() is not available in a mod: use ctx.random()");

  const text = String;
  const safely = (read) => (error) => {
    try {
      return read(error).slice(0, 8000);
    } catch {
      return "";
    }
  };
  return [
    safely((error) => {
      const message = text(error);
      return message === "[object Object]" ? JSON.stringify(error) : message;
    }),
    safely((error) => text(error.stack ?? "")),
  ];
})()`;
