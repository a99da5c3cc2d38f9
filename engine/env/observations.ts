import type { Content } from "../content/content.ts";
import { show } from "../content/problem.ts";
import { Refusal } from "../plugin/refusal.ts";
import { renderFrame, renderText } from "../render/mod.ts";
import { equal, type Json } from "../world/json.ts";
import { Cells } from "./cells.ts";
import type { ObservationDeclaration } from "./declaration.ts";
import { resample } from "./pixels.ts";
import type { Viewpoint } from "./viewpoint.ts";

/** What a client needs to read an observation. Text is sent beside the bytes, and has no shape. */
export interface Space {
  type: "uint8" | "float32" | "choice" | "text";
  shape: number[];
  /** The range of all values, or of each. For text, of its length. */
  low: number[];
  high: number[];
}

export interface Observation {
  space: Space;
  bytes: number;
  /**
   * Returns a function that brings `out` up to date, or that returns the text. With `afresh`, `out`
   * no longer holds what it last put there.
   */
  attach(at: Viewpoint, out: Uint8Array): (afresh: boolean) => string | void;
}

/** The value of an expression that must be a number. True is 1, and false and null are 0. */
export function numberOf(value: Json, what: string): number {
  if (typeof value === "number") return value;
  if (typeof value === "boolean" || value === null) return value ? 1 : 0;
  throw new Refusal(`${what}: expected a number, found ${show(value)}`);
}

function bytesOf(shape: number[], attach: Observation["attach"]): Observation {
  const bytes = shape.reduce((product, side) => product * side);
  return { space: { type: "uint8", shape, low: [0], high: [255] }, bytes, attach };
}

export function observationOf(
  declared: ObservationDeclaration,
  content: Content,
  first: Viewpoint,
): Observation {
  switch (declared.type) {
    case "grid":
    case "egocentric": {
      const cells = new Cells(declared, content, first);
      return bytesOf(cells.shape, (at, out) => cells.attach(at, out));
    }
    case "pixels": {
      const { width, height } = declared;
      return bytesOf(
        [height, width, 3],
        ({ world, actor }, out) => () =>
          resample(renderFrame(world, { actor }), width, height, out),
      );
    }
    case "text":
      return {
        space: { type: "text", shape: [], low: [0], high: [declared.maxLength] },
        bytes: 0,
        attach: ({ world, actor }) => () =>
          renderText(world, { actor }).slice(0, declared.maxLength).toWellFormed(),
      };
    case "choice": {
      const { among } = declared;
      const value = content.expression(declared.value, {});
      return {
        space: { type: "choice", shape: [], low: [0], high: [among.length - 1] },
        bytes: 1,
        attach: (at, out) => () => {
          const found = value(at);
          for (let i = 0; i < among.length; i++) {
            if (equal(found, among[i])) return void (out[0] = i);
          }
          throw new Refusal(`${declared.value} is ${show(found)}, not one of ${show(among)}.`);
        },
      };
    }
    case "vector": {
      const { values } = declared;
      const [low, high] = [values.map(({ min }) => min), values.map(({ max }) => max)];
      const expressions = values.map(({ value }) => content.expression(value, {}));
      return {
        space: { type: "float32", shape: [values.length], low, high },
        bytes: 4 * values.length,
        attach(at, { buffer, byteOffset }): () => void {
          const out = new Float32Array(buffer, byteOffset, values.length);
          return () =>
            expressions.forEach((expression, i) => {
              const value = numberOf(expression(at), values[i].value);
              out[i] = Math.min(Math.max(value, low[i]), high[i]);
            });
        },
      };
    }
  }
}
