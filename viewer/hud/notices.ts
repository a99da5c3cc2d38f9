import { JSONRPCErrorException } from "json-rpc-2.0";
import { Offline, type WorldEvent } from "../link/link.ts";
import type { Notice } from "./toasts.ts";

const REFUSED = -32001;

export function noticeOfEvent({ type, data }: WorldEvent): Notice | undefined {
  if (type === "message") {
    const heading = typeof data.speaker === "string" ? data.speaker : undefined;
    return { kind: "message", heading, text: String(data.text) };
  }
  if (type === "fault") {
    return { kind: "warning", heading: `Mod “${data.mod}” failed`, text: String(data.message) };
  }
  return undefined;
}

export function noticeOfError(error: unknown): Notice | undefined {
  if (error instanceof Offline) return undefined;
  if (error instanceof JSONRPCErrorException && error.code === REFUSED) {
    return { kind: "refusal", text: String(error.data?.reason ?? error.message) };
  }
  const text = error instanceof Error ? error.message : String(error);
  return { kind: "warning", heading: "Something went wrong", text };
}
