import type { VNode } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { JsonObject } from "../../engine/world/json.ts";
import type { Condition } from "../../rpc/condition.ts";
import type { InstalledMod } from "../../rpc/installed.ts";
import { Lines } from "../desk/banners.tsx";
import { messageOf, usePolled } from "../desk/polling.ts";
import { Engine } from "../desk/services.ts";
import { Tool } from "../desk/tool.tsx";
import { AddMod } from "./add_mod.tsx";
import { Aside, type Kept } from "./aside.tsx";
import { changesIn, type Draft, drafted, UNTOUCHED } from "./draft.ts";
import { ModCard } from "./mod_card.tsx";

type Installed = { mods: InstalledMod[]; kept: boolean; added?: string[] };

const POLL_MS = 1000;

/** Until the game has started, it cannot be closed. */
export function ModsDialog(
  { condition, onClose }: { condition: Condition; onClose(): void },
): VNode {
  const { role, started, errors, differences } = condition;
  const request = useContext(Engine);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current!.showModal(), []);
  const [known, refresh] = usePolled(
    async () => ({
      ...await request<Installed>("mod.installed", {}),
      aside: started ? await request<Kept[]>("mod.aside", {}) : [],
    }),
    POLL_MS,
    [started],
  );
  const [draft, setDraft] = useState(UNTOUCHED);
  /** Counts the drafts thrown away, so that the fields forget their text too. */
  const [discards, setDiscards] = useState(0);
  const [outcome, setOutcome] = useState<{ refusal?: string; applied?: boolean }>({});
  const [isBusy, setBusy] = useState(false);
  const mods = drafted(known?.mods ?? [], draft);
  const isUntouched = draft === UNTOUCHED;

  async function call(method: string, params: JsonObject): Promise<boolean> {
    setBusy(true);
    const refusal = await request(method, params).then(() => undefined, messageOf);
    await refresh();
    setOutcome({ refusal });
    setBusy(false);
    return refusal === undefined;
  }
  async function apply(event: Event): Promise<void> {
    event.preventDefault();
    if (!await call("mod.configure", changesIn(known!.mods, draft))) return;
    setDraft(UNTOUCHED);
    setOutcome({ applied: true });
  }
  function revise(changes: Partial<Draft>): void {
    setDraft({ ...draft, ...changes });
    setOutcome({});
  }
  function discard(): void {
    setDraft(UNTOUCHED);
    setOutcome({});
    setDiscards(discards + 1);
  }
  async function remove(id: string): Promise<void> {
    if (await call("mod.remove", { id })) discard();
  }
  function move(from: number, by: number): void {
    const ids = mods.map(({ id }) => id);
    revise({ order: ids.toSpliced(from, 1).toSpliced(from + by, 0, ids[from]) });
  }

  return (
    <dialog
      ref={dialog}
      class="panel dialog mods"
      aria-label="Mods"
      onClose={() => started ? onClose() : dialog.current?.showModal()}
    >
      <header>
        <h2>Mods</h2>
        {started && <Tool glyph="close" label="Close" onClick={onClose} />}
      </header>
      <form onSubmit={apply}>
        <div class="panel-body column">
          {(!started || errors.length > 0) && (
            <section class="banner" data-kind="error" role="alert">
              <strong>{started ? "The files have errors" : "The game has not started"}</strong>
              {!started && <p>Switch off the mod at fault, or fix it. Your save is untouched.</p>}
              <Lines lines={errors} />
            </section>
          )}
          <fieldset key={discards} class="column" disabled={role !== "author"}>
            {known && mods.length === 0 && <p data-tone="muted">No mods are installed.</p>}
            <ol class="column">
              {mods.map((mod, i) => (
                <ModCard
                  key={`${mod.place} ${mod.id}`}
                  mod={mod}
                  isBlamed={errors.some((line) => line.startsWith(`${mod.place}/`))}
                  isFirst={i === 0}
                  isLast={i === mods.length - 1}
                  onEnable={(on) => revise({ enabled: new Map(draft.enabled).set(mod.id, on) })}
                  onMove={(by) => move(i, by)}
                  onSettings={(to) => revise({ settings: new Map(draft.settings).set(mod.id, to) })}
                  onRestart={() => call("mod.enable", { id: mod.id })}
                  onRemove={known?.added?.includes(mod.id) ? () => remove(mod.id) : undefined}
                />
              ))}
            </ol>
            {mods.length > 1 && (
              <p data-tone="muted">
                Mods load from the top, each after those it needs. Of two that change one thing, the
                later wins.
              </p>
            )}
            {known && known.aside.length > 0 && (
              <Aside
                kept={known.aside}
                onPurge={(mod) => call("mod.purge", mod ? { mod } : {})}
              />
            )}
          </fieldset>
          {differences.length > 0 && (
            <section>
              <h3>The game has changed</h3>
              <Lines lines={differences} />
            </section>
          )}
        </div>
        <footer>
          {outcome.refusal && (
            <section class="banner" data-kind="error" role="alert">
              <strong>Nothing was changed</strong>
              <Lines lines={outcome.refusal.split("\n")} />
            </section>
          )}
          <p data-tone="muted" aria-live="polite">
            {condition.match || condition.replay
              ? "A match or a replay keeps the mods that it began with."
              : role !== "author"
              ? "Only the host can change these."
              : `${outcome.applied ? "Applied. " : ""}${
                known?.kept === false ? "Choices last until the game is stopped." : ""
              }`}
          </p>
          {role === "author" && (
            <>
              {known?.added && (
                <AddMod
                  disabled={isBusy}
                  onPick={(zip) => call("mod.add", zip)}
                  onRefuse={(refusal) => setOutcome({ refusal })}
                />
              )}
              <button type="button" class="action" disabled={isUntouched} onClick={discard}>
                Discard
              </button>
              <button
                type="submit"
                class="action main"
                disabled={isBusy || !known || isUntouched && started}
              >
                Apply
              </button>
            </>
          )}
        </footer>
      </form>
    </dialog>
  );
}
