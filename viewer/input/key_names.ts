export type Device = "keyboard" | "gamepad" | "touch";

/** A gamepad's buttons and directions go by codes as keys do: `PadA`, `PadUp`. */
export const isPad = (code: string): boolean => code.startsWith("Pad");

/** The code of a binding's on-screen button. */
export const touchCode = (id: string): string => `Touch ${id}`;

export function deviceOf(code: string): Device {
  return isPad(code) ? "gamepad" : code.startsWith("Touch ") ? "touch" : "keyboard";
}

const NAMES = new Map(Object.entries({
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Escape: "Esc",
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
  ShiftLeft: "Shift",
  ShiftRight: "Shift",
  NumpadEnter: "Enter",
}));

/** What this keyboard's keys have on them, where the browser tells. */
let layout: ReadonlyMap<string, string> = new Map();

/** As on a US keyboard, which is how a game's text names a key. */
export function writtenName(code: string): string {
  return NAMES.get(code) ?? code.replace(/^(Key|Digit|Pad)/, "").replace(/^Numpad/, "Num ");
}

export function keyName(code: string): string {
  // Where the top row needs Shift for its digits, they are still what people call those keys.
  const printed = code.startsWith("Digit") ? undefined : layout.get(code);
  return printed?.replace(/^[a-z]$/, (letter) => letter.toUpperCase()) ?? writtenName(code);
}

export async function learnLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<typeof layout> } };
  // A page in another's frame is refused.
  layout = await keyboard?.getLayoutMap().catch(() => undefined) ?? layout;
}
