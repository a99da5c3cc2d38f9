/** The global tile ids of a tile layer, in any of their encodings. */
import { MAX_SIDE } from "../geometry.ts";
import { type Node, quote } from "./node.ts";
import { COMPRESSIONS, unpack } from "./unpack.ts";

/** How far from 0, 0 an infinite map's chunk may lie, in tiles. */
const FARTHEST = 1 << 20;

/** A rectangle of global ids, row by row. 0 is an empty cell. */
export interface Chunk {
  x: number;
  y: number;
  width: number;
  gids: Uint32Array;
}

/** `claim` hears of each chunk's cells before any memory is taken for them. */
export function readChunks(
  layer: Node,
  infinite: boolean,
  claim: (cells: number) => void,
): Chunk[] {
  return (infinite ? layer.children("chunks") : [layer]).map((node) => {
    const [width, height] = ["width", "height"].map((key) => node.whole(key, 1, MAX_SIDE));
    const [x, y] = ["x", "y"].map((key) => node.whole(key, -FARTHEST, FARTHEST, 0));
    claim(width * height);
    const base64 = layer.oneOf("encoding", ["csv", "base64"]) === "base64";
    const gids = base64 ? fromBase64(node, layer, width * height) : fromList(node);
    if (gids.length !== width * height) {
      node.fail(`expected ${width} by ${height} tiles, found ${gids.length}`, "data");
    }
    return { x, y, width, gids };
  });
}

function fromList(node: Node): Uint32Array {
  const { data } = node.fields;
  const items = Array.isArray(data) ? data : node.text("data").trim().replace(/,$/, "").split(",");
  return Uint32Array.from(items, (item: unknown, i) => {
    const gid = typeof item === "string" && item.trim() ? Number(item) : item;
    if (typeof gid === "number" && gid >>> 0 === gid) return gid;
    return node.fail(`expected a tile's number in cell ${i + 1}, found ${quote(item)}`, "data");
  });
}

function fromBase64(node: Node, layer: Node, count: number): Uint32Array {
  const compression = layer.oneOf("compression", COMPRESSIONS);
  const text = node.text("data");
  try {
    const bytes = unpack(Uint8Array.fromBase64(text), compression, 4 * count);
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    return new Uint32Array(bytes.length >> 2).map((_, i) => view.getUint32(4 * i, true));
  } catch (error) {
    const what = compression || "base64";
    return node.fail(`the ${what} tile data cannot be used: ${(error as Error).message}`, "data");
  }
}

export function eachCell(
  chunks: readonly Chunk[],
  visit: (gid: number, x: number, y: number) => void,
): void {
  for (const { x, y, width, gids } of chunks) {
    for (let i = 0; i < gids.length; i++) {
      if (gids[i] !== 0) visit(gids[i], x + i % width, y + Math.floor(i / width));
    }
  }
}
