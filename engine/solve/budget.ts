/** `checkpoints` is how many unexplored states are held whole. The rest cost a few hundred bytes. */
export const DEFAULT_BUDGET = { states: 200_000, seconds: 60, checkpoints: 50_000 } as const;

export const MAX_STATES = 2_000_000;
