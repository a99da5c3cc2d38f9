/** How often a real model maps paraphrases rightly. Takes an endpoint, a model's name and a set. */
import { join } from "node:path";
import { parse } from "yaml";
import { findNarrator } from "../../cli/narrator.ts";
import type { Flags } from "../../cli/flags.ts";
import type { World } from "../../engine/sim/world.ts";
import { createEngine } from "../../mod.ts";
import { wordsOf } from "../../plugins/story/forms.ts";
import { Caller } from "../../rpc/caller.ts";
import { Host } from "../../rpc/host.ts";
import type { Narrated } from "../../rpc/narrator/lane.ts";
import type { Storage } from "../../rpc/saves.ts";

interface Scene {
  route: string[];
  lines: Record<string, string>;
}

const here = import.meta.dirname!;
const [url, narratorModel, set = join(here, "paraphrases.yaml")] = Deno.args;
const narrator = findNarrator({ narrator: url, narratorModel, narratorTimeout: 600 } as Flags);
if (!narrator) throw new Error("Expected the address of an endpoint, as for --narrator.");
const engine = await createEngine({ game: join(here, "../../games/adventure") });

function type(world: World, text: string): void {
  if (!world.call("parser.say", { text }).understood) throw new Error(`"${text}" is not placed.`);
}

/** Two commands mean the same if they get the same last reply and leave the story the same. */
function outcomeOf(world: World): string {
  const reply = world.call("transcript.read").lines.at(-1);
  return JSON.stringify([reply, world.call("story.view"), world.call("story.score")]);
}

function after(world: World, act: (fork: World) => unknown): string {
  const fork = world.fork();
  act(fork);
  return outcomeOf(fork);
}

async function trial(world: World, text: string, meaning: string): Promise<Record<string, number>> {
  const wanted = after(world, (fork) => type(fork, meaning));
  const { understood } = world.call("parser.read", { text });
  const parsed = after(world, (fork) => fork.call("parser.say", { text })) === wanted;
  const actions = world.actions();
  const offered = world.call("parser.leeway", { text, actions }).map((index) => {
    const { method, params, label } = actions[index];
    return {
      right: after(world, (fork) => fork.call(method, params as never)) === wanted,
      shared: wordsOf(label).filter((word) => wordsOf(text).includes(word)).length,
    };
  });
  const most = Math.max(...offered.map(({ shared }) => shared));
  const odds = (among: typeof offered): number =>
    understood ? Number(parsed) : among.filter(({ right }) => right).length / among.length;

  const played = world.fork();
  const storage = {} as Storage;
  const host = new Host({ engine, world: played, storage, narrator, onError: console.error });
  const caller = new Caller(
    host,
    { role: "player", actor: "player" },
    new AbortController().signal,
  );
  const answer = (await caller.call<Narrated>("parser.say", { text })).narrator;
  // Flavour leaves the last reply in place, and that may be the very one that is wanted.
  const right = answer?.said === undefined && outcomeOf(played) === wanted;
  const did = understood ? "(the parser)" : answer?.chose ?? `(said) ${answer?.said ?? "nothing"}`;
  console.log(`${right ? "right" : "wrong"} | ${text} | ${did}`);
  return {
    "Lines": 1,
    "Sent to the model": Number(!understood),
    "Right: the parser alone": Number(parsed),
    "Right: parser, then a random offered command": odds(offered),
    "Right: parser, then the label with most words in common": odds(
      offered.filter(({ shared }) => shared === most),
    ),
    "Right: parser, then the model": Number(right),
    "Right at best, given what is offered": Math.ceil(odds(offered)),
    "The model chose a wrong command": Number(!right && answer?.chose !== undefined),
    "The model gave flavour": Number(answer?.said !== undefined),
  };
}

const world = engine.createWorld();
const totals: Record<string, number> = {};
for (const { route, lines } of parse(Deno.readTextFileSync(set)) as Scene[]) {
  for (const text of route) {
    type(world, text);
    world.step(engine.bundle.game.tickRate);
  }
  for (const [text, meaning] of Object.entries(lines)) {
    for (const [name, count] of Object.entries(await trial(world, text, meaning))) {
      totals[name] = (totals[name] ?? 0) + count;
    }
  }
}
for (const [name, total] of Object.entries(totals)) console.log(`${name}: ${+total.toFixed(1)}`);
