/** The games on disk that a running process may make and switch to. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { suggest } from "../engine/content/problem.ts";
import type { Engine } from "../engine/engine.ts";
import type { Host } from "../rpc/host.ts";
import type { Listing, Opened, Studio } from "../rpc/studio.ts";
import { choicesFileOf } from "./choices_file.ts";
import { Failure } from "./failure.ts";
import type { GameJob, HostJob } from "./job.ts";
import { savesOf, tellWarnings } from "./load.ts";
import { checkName, gameFiles, makeFolder } from "./new_game.ts";
import { libraryOf, manifestOf } from "./shelf.ts";
import { EMPTY } from "./templates/copy.ts";
import { tell } from "./terminal.ts";
import { watch } from "./watch.ts";

type Beginning = Pick<Opened, "storage" | "world" | "differences">;

/** How a command treats whichever game it runs. */
export interface Habits {
  watches?: boolean;
  keepsChoices?: boolean;
  /** Without it, each game opens in a new world. */
  start?(engine: Engine): Beginning;
  save?: Studio["save"];
}

/** Has a host follow its game's files and, given `--games`, lets it change games. */
export function attend(host: Host, first: HostJob, habits: Habits = {}): void {
  const choicesOf = (id: string): string | undefined =>
    habits.keepsChoices ? choicesFileOf(first.saves, id) : undefined;
  const follow = (job: HostJob): (() => void) | undefined =>
    habits.watches
      ? watch(job, choicesOf(host.engine.bundle.game.id), () => host.reloader!.follow())
      : undefined;
  let unwatch = follow(first);
  if (!first.studio) return;
  const { folder, builtIn } = first.studio;
  const firstId = host.engine.bundle.game.id;
  let current = first;

  const isBuiltIn = (game: GameJob["game"]): boolean =>
    Object.values(builtIn).some((it) => placeOf(it) === placeOf(game));

  function games(): Map<string, GameJob["game"]> {
    const names = existsSync(folder.path) ? [...Deno.readDirSync(folder.path)] : [];
    const own = names.filter((it) => it.isDirectory).map(({ name }) => name).sort()
      .filter((name) => existsSync(join(folder.path, name, "game.yaml")));
    const all = new Map(Object.entries(builtIn));
    const add = (name: string, game: GameJob["game"]): void => {
      if ([...all.values()].some((it) => placeOf(it) === placeOf(game))) return;
      all.set(all.has(name) ? game.name : name, game);
    };
    for (const name of own) add(name, roomOf(name));
    add(firstId, first.game);
    return all;
  }

  function roomOf(name: string): { name: string; path: string } {
    return { name: `${folder.name}/${name}`, path: join(folder.path, name) };
  }

  /** The mods and choices on the command line are for the game that it names. */
  function jobOf(game: GameJob["game"]): HostJob {
    if (placeOf(game) === placeOf(first.game)) return first;
    const bare = { mods: [], trust: [], modConfig: undefined, options: undefined };
    return { ...first, ...bare, game, editable: !isBuiltIn(game) };
  }

  function fresh(engine: Engine, { seed, options }: HostJob): Beginning {
    return { storage: savesOf(engine, first.saves), world: engine.createWorld({ seed, options }) };
  }

  host.studio = {
    save: habits.save,
    list: (): Listing[] =>
      [...games()].map(([name, game]) => ({
        name,
        title: titleIn(jobOf(game)) ?? name,
        builtIn: isBuiltIn(game),
        open: placeOf(game) === placeOf(current.game),
      })),
    async create(name, from, title): Promise<void> {
      checkName(name);
      const room = roomOf(name);
      if (games().has(name) || existsSync(room.path)) {
        throw new Failure(`There is a "${name}" already, which is left as it is.`);
      }
      if (from !== EMPTY && !Object.hasOwn(builtIn, from)) {
        const hint = suggest(from, [EMPTY, ...Object.keys(builtIn)]);
        throw new Failure(`from: there is no built-in game "${from}".${hint}`);
      }
      makeFolder(room, await gameFiles(room, from === EMPTY ? from : builtIn[from], title));
    },
    async open(name): Promise<Opened> {
      const all = games();
      const game = all.get(name);
      if (!game) throw new Failure(`There is no game "${name}".${suggest(name, all.keys())}`);
      if (placeOf(game) === placeOf(current.game)) throw new Failure(`"${name}" is open already.`);
      const job = jobOf(game);
      const { id } = manifestOf(job);
      if (id === host.engine.bundle.game.id) {
        throw new Failure(`"${name}" has this game's id, "${id}", and would share its saves.`);
      }
      const library = libraryOf(job, choicesOf(id));
      const { engine } = library.edition = await library.load();
      function entered(): void {
        current = job;
        unwatch?.();
        unwatch = follow(job);
        tell(`Switched to ${game!.name}.`);
        tellWarnings(engine.warnings);
      }
      return { engine, library, ...habits.start?.(engine) ?? fresh(engine, job), entered };
    },
  };
}

function placeOf(game: GameJob["game"]): string {
  return "path" in game ? game.path : game.name;
}

/** A game with errors is listed too, and opening it tells them. */
function titleIn(job: GameJob): string | undefined {
  try {
    return manifestOf(job).title;
  } catch {
    return undefined;
  }
}
