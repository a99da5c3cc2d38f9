import { type Context, createContext } from "preact";
import type { Request } from "../link/link.ts";

/** The way to the engine, for the viewer's own panels. */
export const Engine: Context<Request> = createContext<Request>(undefined!);
