import type { VNode } from "preact";
import { useState } from "preact/hooks";

export interface Kept {
  /** `null` stands for content that was removed. */
  mod: string | null;
  entities: number;
}

/** `onPurge` without a mod throws away everything. */
export function Aside({ kept, onPurge }: { kept: Kept[]; onPurge(mod?: string): void }): VNode {
  const [asked, setAsked] = useState<Kept["mod"]>();
  function purge(mod: Kept["mod"]): void {
    setAsked(undefined);
    onPurge(mod ?? undefined);
  }
  return (
    <section class="aside">
      <h3>Kept aside</h3>
      <p data-tone="muted">It comes back whole when the mod or content does.</p>
      {kept.map(({ mod, entities }) => (
        <div key={mod ?? ""} class="kept">
          <span>
            <strong>{mod ?? "Removed content"}</strong>{" "}
            <small>
              {mod !== null && "its state, and "}
              {entities} {entities === 1 ? "entity" : "entities"}
            </small>
          </span>
          {asked === mod
            ? (
              <span class="question" role="alert" ref={reveal}>
                {mod === null ? "Delete all that is kept aside, for good?" : "Delete it for good?"}
                <button type="button" class="action grave" onClick={() => purge(mod)}>
                  Delete
                </button>
                {/* Where Purge was, so that a double click deletes nothing. */}
                <button type="button" class="action" onClick={() => setAsked(undefined)}>
                  Keep
                </button>
              </span>
            )
            : (
              <button type="button" class="action" onClick={() => setAsked(mod)}>
                {mod === null ? "Purge all" : "Purge"}
              </button>
            )}
        </div>
      ))}
    </section>
  );
}

function reveal(element: Element | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
