import type { VNode } from "preact";
import { Choice } from "./frame.tsx";

/** The way back to the site that a game was opened from, if its page names one. */
export function homeAddress(): string | undefined {
  return document.querySelector<HTMLLinkElement>("link[rel=home]")?.href;
}

export function Leave({ note }: { note?: string }): VNode | null {
  const home = homeAddress();
  if (!home) return null;
  return <Choice label="Leave for the hub" note={note} onClick={() => location.assign(home)} />;
}
