import { suggest } from "../../engine/content/problem.ts";
import type { Access } from "../../rpc/access.ts";
import { serveAgent } from "../../rpc/mcp/stdio.ts";
import { Failure } from "../failure.ts";
import { openHost } from "../hosting.ts";
import type { McpJob, ServeJob } from "../job.ts";
import { stopped } from "../launcher.ts";
import { checkHidden, startServer } from "../listen.ts";
import { attend } from "../studio.ts";
import { tell } from "../terminal.ts";

export async function mcp(job: McpJob | McpJob & ServeJob): Promise<void> {
  const { role, agents } = job;
  const { host, engine } = await openHost(job);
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
