import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Call, Json } from "../../engine/world/json.ts";
import { Services } from "../hud/services.ts";
import { loosely } from "../hud/stops.ts";

interface Draft<T> {
  /** What the player has entered and the game has yet to answer, if anything. */
  draft: T | undefined;
  edit(draft: T | undefined): void;
  /** Afterwards the game's own value shows again, whether it took this one or not. */
  commit(value: Json, keepIfRefused?: boolean): Promise<void>;
}

/** The drafts of fields that an update has just taken away, in case it put them somewhere else. */
const orphans = new Map<string, unknown>();

/** Keeps what is being typed or dragged safe from the game's updates. */
export function useDraft<T>(id: string, { call, param }: { call: Call; param: string }): Draft<T> {
  const { attempt } = useContext(Services);
  const [draft, setDraft] = useState<T>();
  const latest = useRef<T | undefined>(undefined);
  const sending = useRef<Json | undefined>(undefined);
  const edit = (next: T | undefined): void => setDraft(latest.current = next);
  useLayoutEffect(() => {
    const name = loosely(id);
    if (orphans.has(name)) edit(orphans.get(name) as T);
    return () => {
      if (latest.current === undefined || sending.current !== undefined) return;
      orphans.set(name, latest.current);
      queueMicrotask(() => orphans.delete(name));
    };
  }, []);
  return {
    draft,
    edit,
    async commit(value, keepIfRefused = false): Promise<void> {
      // Enter and then Tab must not send it twice.
      if (sending.current === value) return;
      const sent = latest.current;
      sending.current = value;
      const isTaken = await attempt({
        method: call.method,
        params: { ...call.params, [param]: value },
      });
      if (sending.current !== value) return;
      sending.current = undefined;
      if (latest.current === sent && (isTaken || !keepIfRefused)) edit(undefined);
    },
  };
}
