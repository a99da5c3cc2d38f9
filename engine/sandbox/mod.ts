/**
 * A JavaScript machine whose work is counted, never timed, and which forgets everything between
 * runs. The compiler for mods is in `compile.ts`, apart, so that games without mods never load it.
 */
export type { Script } from "./boot.ts";
export { GuestError, Trap } from "./errors.ts";
export { Machine, type Meter } from "./machine.ts";
export { loadQuickJs, type QuickJs } from "./quickjs.ts";
