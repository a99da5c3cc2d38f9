import { unknown } from "../engine/content/names.ts";
import { show, suggest } from "../engine/content/problem.ts";
import { Refusal } from "../engine/plugin/refusal.ts";
import { UnknownMethod } from "../engine/sim/world.ts";
import { type JsonObject, NOTHING } from "../engine/world/json.ts";
import { actorOf, mayCall } from "./access.ts";
import type { Request } from "./envelope.ts";
import { badParam, Forbidden } from "./errors.ts";
import { checkMentions, shownMethods } from "./hiding.ts";
import { checkHolds } from "./holds.ts";
import { Later } from "./method.ts";
import type { Session } from "./session.ts";
import { DEFAULT_WORLD } from "./worlds.ts";

/** Finds a request's method, world and actor, checks the right to each, and runs it. */
export function dispatch(session: Session, request: Request): unknown {
  const { host, access } = session;
  const { method: name, params: given = NOTHING } = request;
  access.rate?.spend();
  const { world: namedWorld, actor: namedActor, ...params } = given as Record<string, unknown>;
  // A player is told nothing of other worlds, not even which methods they have.
  const isOpen = access.role === "author" && host.worlds.has(namedWorld as string);
  const asked = isOpen ? host.worlds.get(namedWorld as string).world : host.worlds.main;
  const methods = shownMethods(host, access, asked);
  const method = methods.get(name);
  if (!method) throw new UnknownMethod(unknown("method", name, methods));
  if (!mayCall(access, method)) throw new Forbidden(`Only an author may call ${name}.`);
  checkMentions(host, access, asked, params);
  if (Array.isArray(given) && given.length > 0) {
    throw badParam("params", `expected an object of params by name, found ${show(given)}`);
  }

  const worldId = text("world", namedWorld ?? DEFAULT_WORLD);
  const actor = text("actor", namedActor ?? actorOf(access, asked));
  if (access.role === "player") {
    if (actor !== access.actor) throw new Forbidden(`This player acts only as "${access.actor}".`);
    if (worldId !== DEFAULT_WORLD) throw new Forbidden("A player may use only the default world.");
  }
  const { world } = host.worlds.get(worldId);
  const { actors } = world;
  if (!actors.includes(actor)) {
    throw badParam("actor", `unknown actor ${show(actor)}.${suggest(actor, actors)}`);
  }
  const refuse = (error: unknown): never => {
    if (!session.language || !(error instanceof Refusal)) throw error;
    throw new Refusal(world.translated(error.reason, session.language));
  };
  try {
    checkHolds(host, name, method, worldId);
    const { conductor } = host;
    const result = conductor && world.bundle.registry.methods.get(name)?.kind === "command"
      ? new Later(conductor.submit(name, params as JsonObject).catch(refuse))
      : method.run({ host, session, worldId, world, actor, request }, params, name);
    if (method.kind === "command" && worldId === DEFAULT_WORLD) {
      session.feed.commanded(name, params, actor);
    }
    return result;
  } catch (error) {
    return refuse(error);
  }
}

function text(name: string, value: unknown): string {
  if (typeof value === "string") return value;
  throw badParam(name, `expected text, found ${show(value)}`);
}
