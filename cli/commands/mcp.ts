import { suggest } from "../../engine/content/problem.ts";
import type { Access } from "../../rpc/access.ts";
import { Host } from "../../rpc/host.ts";
import { serveAgent } from "../../rpc/mcp/stdio.ts";
import { Failure } from "../failure.ts";
import type { McpJob, ServeJob } from "../job.ts";
import { stopped } from "../launcher.ts";
import { checkHidden, startServer } from "../listen.ts";
import { savesOf } from "../load.ts";
import { tellError } from "../reports.ts";
import { openLibrary } from "../shelf.ts";
import { attend } from "../studio.ts";
import { tell } from "../terminal.ts";

export async function mcp(job: McpJob | McpJob & ServeJob): Promise<void> {
  const { seed, options, role, agents } = job;
  const { library, engine } = await openLibrary(job);
  const world = engine.createWorld({ seed, options });
  const storage = savesOf(engine, job.saves);
  const host = new Host({
    engine,
    world,
    options,
    storage,
    library,
    narrator: job.narrator,
    onError: tellError,
  });
  const { actors } = engine.bundle.game;
  if (job.actor !== undefined && !actors.includes(job.actor)) {
    throw new Failure(
      `--actor: the game has no actor "${job.actor}".${suggest(job.actor, actors)}`,
    );
  }
  checkHidden(host, agents.hidden);
  const access: Access = {
    role,
    hidden: agents.hidden,
    // Another game may have other actors.
    get actor(): string {
      return job.actor ?? host.worlds.main.bundle.game.actors[0];
    },
  };

  if ("port" in job) {
    host.timeline.record();
    const { author, players } = startServer(host, job);
    // The agent's client may show it this line, so it grants no more than the agent's own role.
    tell(`Watch at ${role === "author" ? author : players.get(access.actor)}`);
  }
  attend(host, job, { watches: true });
  await Promise.race([serveAgent(host, access, agents, Deno.stdin.readable, Deno.stdout), stopped]);
}
