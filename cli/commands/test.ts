import { checkSource } from "../../engine/content/checked.ts";
import type { Folder } from "../../engine/content/folder.ts";
import { Findings, formatProblem, LoadError } from "../../engine/content/problem.ts";
import { Scope } from "../../engine/content/scope.ts";
import { within } from "../../engine/content/source.ts";
import { Engine, type EngineOptions } from "../../engine/engine.ts";
import { t } from "../../engine/plugin/schema.ts";
import type { Report } from "../../engine/sim/runner.ts";
import type { TestJob } from "../job.ts";
import { engineOptions, idOf, packagesOf, tellWarnings } from "../load.ts";
import { tellReport } from "../reports.ts";
import { readScenarios, readSteps, type Scenario } from "../scenarios/read.ts";
import { Setback, Trial } from "../scenarios/trial.ts";
import { print, tell } from "../terminal.ts";

interface Owner {
  folder: Folder;
  mod: string | undefined;
}

export async function test(job: TestJob): Promise<number> {
  const faults: string[] = [];
  const onReport = (report: Report): void =>
    report.kind === "fault" ? void faults.push(`fault: ${report.message}`) : tellReport(report);
  const options = { ...engineOptions(job), onReport };
  const engine = await Engine.load(options);
  tellWarnings(engine.warnings);

  const attempt = async (scenario: Scenario, mod: string | undefined): Promise<void> => {
    const findings = new Findings();
    const own = await engineFor(scenario, engine, options, findings);
    const scope = new Scope(own.bundle.content, { mod, prefersOwn: true, outside: true });
    const steps = readSteps(scenario.source, scope, findings);
    findings.throwIfAny();
    await new Trial(own, faults).run(scenario, steps);
  };

  let [passed, failed] = [0, 0];
  const fail = (title: string, why: string): void => {
    failed++;
    print(`FAIL  ${title}\n${why.replace(/^/gm, "      ")}`);
  };
  const owners = ownersOf(job, engine, options);
  for (const { folder, mod } of owners) {
    const name = mod ?? engine.bundle.game.id;
    const findings = new Findings();
    const scenarios = readScenarios(folder, findings);
    if (findings.errors.length > 0) fail(name, new LoadError(findings.errors).message);
    for (const scenario of scenarios) {
      try {
        await attempt(scenario, mod);
        passed++;
        print(`ok    ${name}: ${scenario.name}`);
      } catch (error) {
        fail(`${name}: ${scenario.name}`, describe(error));
      }
    }
  }
  if (passed + failed === 0) {
    const places = owners.map(({ folder }) => `${folder.name}/tests`).join(", ");
    tell(`There are no scenarios. Expected YAML files in ${places || "a mod's tests folder"}.`);
  }
  print(`${passed} passed, ${failed} failed`);
  return failed === 0 && passed > 0 ? 0 : 1;
}

/** The engine with a scenario's settings over the user's. */
async function engineFor(
  { settings, source }: Scenario,
  engine: Engine,
  options: EngineOptions,
  findings: Findings,
): Promise<Engine> {
  if (Object.keys(settings).length === 0) return engine;
  const { registry, content } = engine.bundle;
  const merged = { ...options.choices?.settings };
  for (const id of Object.keys(settings)) merged[id] = { ...merged[id], ...settings[id] };
  // The engine would blame the mod for a wrong setting, and pass over an unknown mod.
  const fields = [...registry.plugins.values()].filter(({ isMod }) => isMod)
    .map(({ id, definition }) => [id, t.optional(t.object(definition.settings ?? {}))]);
  const given = within(
    source,
    ["settings"],
    Object.fromEntries(Object.keys(settings).map((id) => [id, merged[id]])),
  );
  checkSource(t.object(Object.fromEntries(fields)), given, content.outside, "settings", findings);
  findings.throwIfAny();
  return await Engine.load({ ...options, choices: { ...options.choices, settings: merged } });
}

function ownersOf(job: TestJob, engine: Engine, options: EngineOptions): Owner[] {
  const mods = packagesOf(engine, options).map((it) => ({ ...it, mod: it.manifest.id }));
  const subject = job.subject && idOf(job.subject);
  if (subject) return mods.filter(({ mod }) => mod === subject);
  if (job.givenOnly) return mods.filter(({ folder }) => options.mods?.includes(folder));
  return [{ folder: options.game, mod: undefined }, ...mods];
}

function describe(error: unknown): string {
  if (error instanceof LoadError) return error.message;
  if (!(error instanceof Setback)) throw error;
  const head = formatProblem({ ...error.position, message: error.step });
  return `${head}\n${error.message.replace(/^/gm, "  ")}`;
}
