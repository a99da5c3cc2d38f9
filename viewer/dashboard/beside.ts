import { type Context, createContext } from "preact";
import type { Scene } from "../../engine/scene/scene.ts";

/** What widgets name, and the scene holds beside its panels. */
export type Beside = Pick<Scene, "histories" | "scores">;

export const BesideContext: Context<Beside> = createContext<Beside>({});
