/** Wraps a Tiled map that belongs to no game in a game of its own, so that it can be drawn. */
import { join, parse, relative, resolve, sep } from "node:path";
import { formatProblem, type Problem } from "../engine/content/problem.ts";
import type { AssetFiles } from "../engine/plugin/mod.ts";
import { measurePng } from "../engine/render/png.ts";
import { Misread, TiledMap } from "../plugins/map/tiled/mod.ts";
import { Failure } from "./failure.ts";
import type { MapFile } from "./job.ts";
import { statOf } from "./places.ts";

const MAX_TOTAL_MIB = 256;

/** Reads the map and the files that it names, so that the worker that draws it needs no file. */
export function gatherMap(cwd: string, name: string): MapFile {
  const path = resolve(cwd, name);
  const { root } = parse(path);
  const onDisk = (asset: string): string => join(root, asset.slice("assets/".length));
  const entry = `assets/${relative(root, path).replaceAll(sep, "/")}`;
  const files: MapFile["files"] = {};
  let total = 0;
  const read = (asset: string): Uint8Array => {
    if (!files[asset] && (total += Deno.statSync(onDisk(asset)).size) > MAX_TOTAL_MIB << 20) {
      throw new Error(`a map and its files may have at most ${MAX_TOTAL_MIB} MiB`);
    }
    return files[asset] ??= Deno.readFileSync(onDisk(asset));
  };
  const nameOf = (asset: string): string => asset === entry ? name : relative(cwd, onDisk(asset));
  const assets: AssetFiles = {
    nameOf,
    missing: (asset) => isFile(onDisk(asset)) ? undefined : `there is no file ${nameOf(asset)}`,
    text: (asset) => new TextDecoder("utf-8", { fatal: true }).decode(read(asset)),
    measure: (asset) => measurePng(read(asset)),
    // The worker finds the same things, and more.
    warn(): void {},
  };
  try {
    const map = new TiledMap(assets, entry, () => ({ file: name, line: 1, column: 1 }));
    const names = Object.fromEntries(Object.keys(files).map((asset) => [asset, nameOf(asset)]));
    const { tileSize, frame, bounds: { width, height } } = map;
    return { entry, files, names, tileSize, frame, width, height };
  } catch (error) {
    if (!(error instanceof Misread)) throw error;
    const problem: Problem = { ...error.position, message: error.message };
    throw new Failure(formatProblem(problem));
  }
}

function isFile(path: string): boolean {
  return statOf(path)?.isFile ?? false;
}
