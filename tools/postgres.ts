/** Runs the hub's tests against a real PostgreSQL, which lasts only as long as they do. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const DEBIAN = "/usr/lib/postgresql";
/** PostgreSQL refuses to run as root. */
const NOBODY = 65534;

function findPrograms(): string {
  const versions = existsSync(DEBIAN) ? [...Deno.readDirSync(DEBIAN)].map((it) => it.name) : [];
  const found = [
    ...versions.sort((a, b) => Number(b) - Number(a)).map((name) => join(DEBIAN, name, "bin")),
    ...Deno.env.get("PATH")!.split(delimiter),
  ].find((folder) => existsSync(join(folder, "initdb")));
  if (found) return found;
  console.error("PostgreSQL's server is not installed. On Debian: apt-get install postgresql");
  Deno.exit(1);
}

function freePort(): number {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

async function test(files: string[]): Promise<number> {
  const programs = findPrograms();
  const [password, port] = [crypto.randomUUID(), freePort()];
  using stack = new DisposableStack();
  const cwd = stack.adopt(Deno.makeTempDirSync(), (it) => Deno.removeSync(it, { recursive: true }));
  Deno.writeTextFileSync(join(cwd, "password"), password);
  const user = Deno.uid() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) Deno.chownSync(cwd, NOBODY, NOBODY);

  function run(program: string, ...args: string[]): void {
    const command = new Deno.Command(join(programs, program), { args, cwd, ...user });
    const { success, stderr } = command.outputSync();
    if (!success) throw new Error(`${program} failed: ${new TextDecoder().decode(stderr)}`);
  }
  const login = ["--username=hub", "--pwfile=password", "--auth=scram-sha-256"];
  run("initdb", "--pgdata=data", "--no-sync", "--locale=C", "--encoding=UTF8", ...login);
  const settings = `-h 127.0.0.1 -p ${port} -k ''`;
  run("pg_ctl", "start", "--pgdata=data", "--log=log", "--wait", "-o", settings);
  stack.defer(() => run("pg_ctl", "stop", "--pgdata=data", "--mode=immediate"));

  const tests = new Deno.Command(Deno.execPath(), {
    args: ["test", "-P=test", "--no-check", ...files],
    env: { TICKWRIGHT_TEST_POSTGRES: `postgres://hub:${password}@127.0.0.1:${port}/postgres` },
  }).spawn();
  // The server is in a session of its own, and would outlive an interruption of this process.
  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    Deno.addSignalListener(signal, () => tests.kill(signal));
  }
  return (await tests.status).code;
}

Deno.exit(
  await test(Deno.args.length > 0 ? Deno.args : ["tests/hub", "tests/hub/sharing_check.ts"]),
);
