/** An entry of the `env` content kind, as the `env` plugin has checked it. */
import type { Effect } from "../plugin/schema.ts";
import type { Json, JsonObject } from "../world/json.ts";

export type Code = readonly (number | null)[];

export interface CellsDeclaration {
  type: "grid" | "egocentric";
  width: number;
  height: number;
  ahead?: boolean;
  opaque?: readonly string[];
  tiles: Readonly<Record<string, Code>>;
  things: Readonly<Record<string, Code>>;
  other?: Code;
  outside?: string;
  holding?: string;
  axes: "yx" | "xy";
  sight: string;
  ground: string;
}

export type ObservationDeclaration =
  | CellsDeclaration
  | { type: "vector"; values: readonly { value: string; min: number; max: number }[] }
  | { type: "choice"; value: string; among: readonly Json[] }
  | { type: "pixels"; width: number; height: number }
  | { type: "text"; maxLength: number };

export interface Declaration {
  actions: readonly { name: string; do: readonly Effect[] }[];
  observations: Readonly<Record<string, ObservationDeclaration>>;
  observe: string | readonly string[];
  score?: string;
  reward: string;
  terminated: string;
  success: string;
  limit: number | string;
  ticks: number;
  wait?: string;
  frameSkip: number;
  sets: Readonly<Record<string, EpisodeSet>>;
  set?: string;
}

export interface EpisodeSet {
  seeds?: { from: number; count: number };
  options?: readonly JsonObject[];
}
