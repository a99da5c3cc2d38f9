/** A save is a snapshot, the replay that leads to it, and a checksum over both. */
import { t } from "../plugin/schema.ts";
import { type Digest, hashOf } from "../world/digest.ts";
import { canonical, isList, isObject } from "../world/json.ts";
import { damaged, readFormat } from "./format.ts";
import {
  digestOfLog,
  type History,
  REPLAY,
  type Replay,
  REPLAY_VERSION,
  WRAPPING,
} from "./history.ts";
import type { Snapshot } from "./snapshot.ts";

const SAVE_VERSION = 1;

const SAVE = t.object({
  format: t.enum(["tickwright-save"]),
  version: t.integer(),
  checksum: t.string(),
  snapshot: t.json(),
  replay: t.optional(t.json()),
});

/** Over the values rather than the text, so a save that was reformatted still opens. */
function checksumOf(snapshot: unknown, replay: unknown, digest?: Digest): string {
  const summary = isObject(replay) && isList(replay.log)
    ? { ...replay, log: digest ?? digestOfLog(replay.log) }
    : replay ?? null;
  return hashOf(canonical([snapshot, summary], WRAPPING));
}

/** `log` is in place of the replay's own, where that is written out already. */
export function encodeSave(
  snapshot: Snapshot,
  replay: Replay | undefined,
  log?: ReturnType<History["written"]>,
): string {
  const checksum = checksumOf(snapshot, replay, log?.digest);
  const save = { format: "tickwright-save", version: SAVE_VERSION, checksum, snapshot };
  if (!log) return JSON.stringify({ ...save, replay });
  const opened = JSON.stringify({ ...save, replay: { ...replay, log: undefined } }).slice(0, -2);
  return `${opened},"log":${log.text}}}`;
}

/** Throws `Unreadable` with the reason. */
export function decodeSave(text: string): { snapshot: unknown; replay: Replay | undefined } {
  let value: unknown;
  try {
    value = JSON.parse(text.replace(/^\ufeff/, ""));
  } catch {
    throw damaged("save", "it is not complete JSON, so it was cut short or is some other file");
  }
  const { checksum, snapshot, replay } = readFormat("save", SAVE_VERSION, SAVE, value);
  let found: string;
  try {
    found = checksumOf(snapshot, replay);
  } catch (error) {
    throw damaged("save", (error as Error).message);
  }
  if (found !== checksum) throw damaged("save", "its checksum does not match what it holds");
  return {
    snapshot,
    replay: replay === undefined ? undefined : readFormat("replay", REPLAY_VERSION, REPLAY, replay),
  };
}
