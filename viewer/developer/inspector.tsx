import type { VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import { messageOf, usePolled } from "../desk/polling.ts";
import { Engine } from "../desk/services.ts";
import { JsonView } from "./json_view.tsx";
import type { Entity, Page, Picked } from "./picking.ts";

const POLL_MS = 300;
const PAGE = 50;

function useOutline(): { plugins: string[]; components: string[] } {
  const request = useContext(Engine);
  const ask = () => request<ReturnType<typeof useOutline>>("world.outline", {});
  return usePolled(ask, 5 * POLL_MS)[0] ?? { plugins: [], components: [] };
}

export function Entities({ picked, onUnpick }: { picked?: Picked; onUnpick(): void }): VNode {
  const request = useContext(Engine);
  const known = useOutline().components;
  const [chosen, setChosen] = useState("");
  const [after, setAfter] = useState(0);
  const component = known.includes(chosen) ? chosen : "";
  const components = component ? [component] : [];

  async function ask(): Promise<Page> {
    if (!picked) return request<Page>("world.query", { components, after, limit: PAGE });
    const found = await Promise.all(
      picked.ids.slice(0, PAGE).map(async (id) => {
        const page = await request<Page>("world.query", { components, after: id - 1, limit: 1 });
        return page.entities.filter((entity) => entity.id === id);
      }),
    );
    return { entities: found.flat(), next: null };
  }
  const [page] = usePolled(ask, POLL_MS, [picked, component, after]);
  function choose(name: string): void {
    setChosen(name);
    setAfter(0);
  }

  return (
    <>
      <div class="fields">
        <select
          aria-label="Component"
          value={component}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          <option value="">Any component</option>
          {known.map((name) => <option key={name} value={name}>{name}</option>)}
        </select>
        {picked && <button type="button" class="action" onClick={onUnpick}>Show all</button>}
      </div>
      <p data-tone="muted">
        {picked
          ? `Tile ${picked.x}, ${picked.y}: ${picked.art.join(", ") || "nothing is drawn"}`
          : "Click a tile or a sprite to see what is there."}
      </p>
      <div class="output">
        {page?.entities.length === 0 && <p data-tone="muted">No entities.</p>}
        {page?.entities.map((entity) => (
          <EntityView key={`${entity.id} ${!picked}`} entity={entity} startsOpen={!!picked} />
        ))}
        {!picked && (
          <div class="fields">
            {after > 0 && (
              <button type="button" class="action" onClick={() => setAfter(0)}>First</button>
            )}
            {page?.next && (
              <button
                type="button"
                class="action"
                onClick={() => setAfter(page.next!)}
              >
                Next
              </button>
            )}
          </div>
        )}
      </div>
    </>
  );
}

function EntityView({ entity, startsOpen }: { entity: Entity; startsOpen: boolean }): VNode {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <b>#{entity.id}</b> {Object.keys(entity.components).join(", ")}
      </summary>
      {isOpen && <JsonView value={entity.components} />}
    </details>
  );
}

export function State(): VNode {
  const request = useContext(Engine);
  const { plugins } = useOutline();
  const [chosen, setChosen] = useState("");
  // The last is a mod, if there is any.
  const plugin = plugins.includes(chosen) ? chosen : plugins.at(-1);
  const ask = async () => plugin && await request("world.state", { plugin }).catch(messageOf);
  const [state] = usePolled(ask, POLL_MS, [plugin]);
  return (
    <>
      <div class="fields">
        <select
          aria-label="Plugin or mod"
          value={plugin}
          onChange={(event) => setChosen(event.currentTarget.value)}
        >
          {plugins.map((id) => <option key={id} value={id}>{id}</option>)}
        </select>
      </div>
      <div class="output">{state !== undefined && <JsonView value={state} />}</div>
    </>
  );
}
