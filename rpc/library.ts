import { type Folder, subfolders } from "../engine/content/folder.ts";
import { Findings } from "../engine/content/problem.ts";
import { Engine, type EngineOptions } from "../engine/engine.ts";
import { type Choices, placeName } from "../engine/mods/choices.ts";
import { type Manifest, readPackage } from "../engine/mods/manifest.ts";
import type { Report } from "../engine/sim/runner.ts";
import { hashOf } from "../engine/world/digest.ts";
import { HeldAssets } from "./held_assets.ts";
import { Reports } from "./reports.ts";

export interface Scan extends Omit<EngineOptions, "choices"> {
  /** Mods that cannot even be opened, such as a damaged zip. */
  unopened?: { name: string; error: unknown }[];
}

/** One of the game's own files. `was` is `undefined` if it is new. */
export interface FileChange {
  path: string;
  was: string | undefined;
  text: string;
}

/** Where a game's files are. Each function may throw an error that is meant for the user. */
export interface Shelf {
  /** The game and its mods as they are now. */
  scan(): Scan;
  readChoices(): Choices;
  /** Without it, choices last as long as the host. */
  writeChoices?(choices: Choices): void;
  /** Refuses all unless each file is still as it `was`. Without it, the game is read-only. */
  write?(changes: readonly FileChange[]): void;
  /** Where players add mods by sending them, and not by putting them in a folder. */
  added?: AddedMods;
  /** Where assets are far away: settles when this one can be read at once. */
  bring?(asset: string): Promise<unknown>;
  /** Shows a line to whoever runs the host. */
  tell(line: string): void;
}

export interface AddedMods {
  /** By the mod's id. A scan finds what is in here. */
  zips: Map<string, Uint8Array>;
  /** Stores a zip for later visits, or with none forgets it. */
  keep(id: string, zip: Uint8Array | undefined): Promise<void>;
}

/** A mod on the shelf, whether or not it loads. */
export interface FoundMod {
  /** If its manifest cannot be read, the name of its folder or zip. */
  id: string;
  place: string;
  manifest?: Manifest;
}

/** One version of a game and its mods. */
export interface Edition {
  engine: Engine;
  assets: HeldAssets;
  /** Of all that the engine read. */
  fingerprint: string;
}

/** Loads a game from its shelf, again and again. */
export class Library {
  readonly reports = new Reports();
  /** As of the last attempt to load. */
  found: FoundMod[] = [];
  /** The user's, as last read or made. */
  choices: Choices = {};
  /** The edition in use. */
  edition: Edition | undefined;
  #unwritten = false;
  #onReport: EngineOptions["onReport"];

  constructor(readonly shelf: Shelf) {}

  /** Whether the choices will outlast the host. */
  get keepsChoices(): boolean {
    return this.shelf.writeChoices !== undefined && !this.#unwritten;
  }

  readonly onReport = (report: Report): void => {
    this.reports.add(report);
    this.#onReport?.(report);
  };

  /**
   * Gives the edition in use if nothing that the engine reads differs from it. `texts` stand in for
   * those of the game's files, by path.
   */
  async load(proposed?: Choices, texts?: ReadonlyMap<string, string>): Promise<Edition> {
    const { unopened = [], game: stored, mods = [], onReport, ...rest } = this.shelf.scan();
    const game = texts ? overlaid(stored, texts) : stored;
    const kits = [...rest.kits ?? []];
    this.#onReport = onReport;
    this.survey({ game, mods, unopened });
    if (!proposed && !this.#unwritten) this.choices = this.shelf.readChoices();
    const choices = proposed ?? this.choices;
    const wanted = unopened.find(({ name }) => !choices.disabled?.includes(placeName(name)));
    if (wanted) throw wanted.error;

    const assets = await HeldAssets.of(
      [game, ...mods, ...kits.map(([, kit]) => kit)],
      this.edition?.assets,
    );
    const engine = await Engine.load({
      ...rest,
      game: assets.over(game),
      mods: mods.map((mod) => assets.over(mod)),
      kits: new Map(kits.map(([name, kit]) => [name, assets.over(kit)])),
      choices,
      onReport: this.onReport,
    });
    const { sources, mods: loaded } = engine.bundle;
    const read = assets.digests.filter(([file]) => !this.#isOff(file, choices));
    const fingerprint = hashOf([
      [...sources.keys()].sort().map((it) => [it, sources.get(it)]),
      loaded,
      read,
    ]);
    return fingerprint === this.edition?.fingerprint
      ? this.edition
      : { engine, assets, fingerprint };
  }

  /** Brings `found` up to date. */
  survey({ game, mods = [], unopened = [] }: Scan = this.shelf.scan()): void {
    this.found = [
      ...[...subfolders(game, "mods"), ...mods].map(describe),
      ...unopened.map(({ name }) => ({ id: placeName(name), place: name })),
    ];
  }

  choose(choices: Choices): void {
    this.choices = choices;
    this.#unwritten = true;
    if (!this.shelf.writeChoices) return;
    try {
      this.shelf.writeChoices(choices);
      this.#unwritten = false;
    } catch (error) {
      this.shelf.tell(`The choice of mods will not be kept. ${(error as Error).message}`);
    }
  }

  #isOff(file: string, { disabled = [] }: Choices): boolean {
    return this.found.some(({ id, place }) =>
      disabled.includes(id) && file.startsWith(`${place}/`)
    );
  }
}

function overlaid(folder: Folder, texts: ReadonlyMap<string, string>): Folder {
  return {
    name: folder.name,
    paths: [...folder.paths, ...[...texts.keys()].filter((path) => !folder.paths.includes(path))],
    read: (path) => texts.has(path) ? new TextEncoder().encode(texts.get(path)) : folder.read(path),
  };
}

function describe(folder: Folder): FoundMod {
  const manifest = readPackage(folder, new Findings())?.manifest;
  return { id: manifest?.id ?? placeName(folder.name), place: folder.name, manifest };
}
