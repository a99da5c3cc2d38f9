/** The line icons that every viewer draws, and that need no art. */
// deno-fmt-ignore
export const SYMBOLS = [
  "bell", "bolt", "book", "box", "cart", "chart", "check", "clock", "coins", "cpu", "database",
  "flag", "flask", "gear", "globe", "heart", "home", "info", "lock", "podium", "rocket", "server",
  "shield", "star", "swords", "trophy", "users",
] as const;

export type SymbolName = typeof SYMBOLS[number];
