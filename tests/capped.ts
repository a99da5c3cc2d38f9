/** Runs the tests whose input would take all memory if a limit failed. On Linux each has a cap. */
export const CAPPED = [
  "engine/mods/containment_test.ts",
  "engine/sandbox/machine_test.ts",
  "tests/bad_input_test.ts",
  "tests/cli/zip_test.ts",
  "tests/fuzz/fuzz_test.ts",
  "tests/limits/limits_test.ts",
];

if (import.meta.main) {
  // It counts the 38 MB that each sandbox reserves, used or not, until that is collected.
  const cap = Deno.build.os === "linux" ? ["prlimit", "--data=3000000000"] : [];
  // In one process, each would start with what the others have left to be collected.
  for (const path of CAPPED) {
    const [program, ...args] = [...cap, Deno.execPath(), "test", "-P=test", "--no-check", path];
    const { success } = await new Deno.Command(program, { args }).spawn().status;
    if (!success) Deno.exitCode = 1;
  }
}
