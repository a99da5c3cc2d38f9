import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Color, Picture, Stroke } from "../../../engine/picture/schema.ts";
import { Group, Press } from "../fields.tsx";
import { nudges, useShortcuts } from "../shortcuts.ts";
import { WorkshopContext } from "../workshop.ts";
import type { Setting } from "./setting.ts";
import { describe, shifted } from "./strokes.ts";

/** The picture's strokes, newest first. Any of them can be moved, reordered or taken out. */
export function StrokeList({ setting: { picture, pictureId, names }, selected, onSelect }: {
  setting: Setting;
  selected: number | undefined;
  onSelect(index: number | undefined): void;
}): VNode {
  const workshop = useContext(WorkshopContext);
  const at = selected !== undefined && selected < picture.strokes.length ? selected : undefined;
  const revise = (change: (strokes: readonly Stroke[], at: number) => Stroke[]): unknown =>
    at !== undefined &&
    workshop.change<Picture>(
      "picture",
      pictureId,
      (it) => ({ ...it, strokes: change(it.strokes, at) }),
    );
  const nameOf = (color: Color): Color =>
    picture.palette === undefined && String(color).length === 1
      ? names[parseInt(String(color), 16)]
      : color;
  function remove(): void {
    revise((strokes, at) => strokes.toSpliced(at, 1));
    onSelect(undefined);
  }
  const reorder = (by: number) => (): void => {
    revise((strokes, at) => strokes.toSpliced(at, 1).toSpliced(at + by, 0, strokes[at]));
    onSelect(at! + by);
  };
  useShortcuts({
    ...nudges((x, y) => revise((strokes, at) => strokes.with(at, shifted(strokes[at], x, y)))),
    delete: remove,
    backspace: remove,
  });
  return (
    <Group title="Strokes">
      <div class="row">
        <Press
          disabled={at === undefined || at === picture.strokes.length - 1}
          onClick={reorder(1)}
        >
          Raise
        </Press>
        <Press disabled={!at} onClick={reorder(-1)}>Lower</Press>
        <Press disabled={at === undefined} onClick={remove}>Delete</Press>
      </div>
      <div class="listing" title="The arrow keys move the chosen stroke">
        {picture.strokes.map((stroke, i) => (
          <button
            key={i}
            type="button"
            aria-pressed={i === at}
            onClick={() => onSelect(i === at ? undefined : i)}
          >
            {describe(stroke, nameOf)}
          </button>
        )).reverse()}
      </div>
    </Group>
  );
}
