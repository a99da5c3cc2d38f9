/** Builds the engine's own binary from `dist/tickwright.js`, for the targets given or this machine. */
import { join } from "node:path";
import { ROOT } from "../cli/checkout.ts";
import { compile } from "../cli/pack/compiler.ts";
import { noticeText, RUNTIME_NOTICE } from "../cli/pack/notices.ts";
import { ENGINE_PERMISSIONS } from "../cli/pack/script.ts";
import { targetsOf } from "../cli/pack/targets.ts";

const out = { name: "dist", path: join(ROOT, "dist") };
const read = (name: string): string => Deno.readTextFileSync(join(out.path, name));
const build = {
  name: "tickwright",
  script: read("tickwright.js"),
  permissions: ENGINE_PERMISSIONS,
  notices: read("licences.txt") + noticeText(RUNTIME_NOTICE),
};
for (const target of targetsOf(Deno.args.length > 0 ? Deno.args : undefined)) {
  console.log(await compile(build, target, out));
}
