import type { VNode } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Scene } from "../../engine/scene/scene.ts";
import { Press, Tabs } from "./fields.tsx";
import { MapBench } from "./map/bench.tsx";
import { RoomBench } from "./room/bench.tsx";
import { pressShortcut, useShortcuts } from "./shortcuts.ts";
import { SpriteBench } from "./sprite/bench.tsx";
import { useAnswer, useKept, WorkshopContext } from "./workshop.ts";

/** Each is offered if the game has its kind. */
const BENCHES = {
  Rooms: { kind: "room", Bench: RoomBench },
  Maps: { kind: "map", Bench: MapBench },
  Sprites: { kind: "sprite", Bench: SpriteBench },
};

type Name = keyof typeof BENCHES;

export interface BenchProps {
  scene: Scene;
  /** Leaves the editor for the game. */
  onClose(): void;
}

interface Standing {
  unwritten: unknown[];
  undo: number;
  redo: number;
}

/** A paint program over the whole page, for an author. */
export function Editor({ scene, onClose }: BenchProps): VNode {
  const workshop = useContext(WorkshopContext);
  const { request, report } = workshop;
  const dialog = useRef<HTMLDialogElement>(null);
  const kinds = useAnswer(() => request<string[]>("content.list", {})) ?? [];
  const standing = useAnswer(() => request<Standing>("content.edits", {}));
  const names = (Object.keys(BENCHES) as Name[]).filter((it) => kinds.includes(BENCHES[it].kind));
  const [chosen, choose] = useKept<Name | undefined>("bench", undefined);
  const name = names.find((it) => it === chosen) ?? names.at(0);
  const Bench = name && BENCHES[name].Bench;
  const unwritten = standing?.unwritten.length ?? 0;

  const undo = (): unknown => workshop.run(() => request("content.undo", {}));
  const redo = (): unknown => workshop.run(() => request("content.redo", {}));
  const save = (): unknown =>
    workshop.run(async () => {
      const { files } = await request<{ files: string[] }>("content.write", {});
      return files.length > 0 ? `Saved ${files.join(", ")}.` : "The files have it all already.";
    });
  useShortcuts({
    "ctrl+z": undo,
    "ctrl+shift+z": redo,
    "ctrl+y": redo,
    "ctrl+s": save,
    f3: onClose,
  });
  useLayoutEffect(() => {
    dialog.current!.showModal();
    dialog.current!.focus();
    // Ahead of the game's listeners, none of which may hear what is typed here.
    const take = (event: KeyboardEvent): void => {
      event.stopImmediatePropagation();
      pressShortcut(event);
    };
    addEventListener("keydown", take, true);
    return () => removeEventListener("keydown", take, true);
  }, []);

  return (
    <dialog ref={dialog} class="editor" aria-label="Editor" tabIndex={-1} onClose={onClose}>
      <header>
        {name && <Tabs<Name> label="Bench" value={name} names={names} onChange={choose} />}
        <span class="spacer" />
        <Press title="Ctrl+Z" disabled={!standing?.undo} onClick={undo}>Undo</Press>
        <Press title="Ctrl+Shift+Z" disabled={!standing?.redo} onClick={redo}>Redo</Press>
        <Press title="Ctrl+S" class={unwritten ? "main" : ""} onClick={save}>Save</Press>
        <Press title="F3" onClick={onClose}>Close</Press>
      </header>
      {Bench && <Bench scene={scene} onClose={onClose} />}
      <footer>
        <p role="status" class={report?.isError ? "error" : ""}>{report?.text}</p>
        <small>{unwritten ? `${unwritten} unsaved` : "Nothing unsaved"}</small>
      </footer>
    </dialog>
  );
}
