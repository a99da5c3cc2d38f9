import type { VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Picture, Stroke } from "../../../engine/picture/schema.ts";
import type { Point } from "../../stage/glide.ts";
import { type Drag, Easel } from "../easel.tsx";
import { holds, type Sheet } from "../sheet.ts";
import { useShortcuts } from "../shortcuts.ts";
import { Toolbox } from "../tools.tsx";
import { useAnswer, useKept, WorkshopContext } from "../workshop.ts";
import { Importer } from "./importer.tsx";
import { LookOptions, MeaningOptions } from "./options.tsx";
import { drawRoom, readCanvas, type Setting } from "./setting.ts";
import { StrokeList } from "./stroke_list.tsx";
import {
  boundsOf,
  FIRST_CHOICES,
  type Layer,
  PAINT_TOOLS,
  type PaintTool,
  shifted,
  strokeAt,
  strokeOf,
} from "./strokes.ts";

const MEANING_TOOLS = PAINT_TOOLS.filter((it) => !["spray", "stamp", "picker"].includes(it));

/** Paints a room's look or its meaning, a stroke at a time. */
export function Painting({ setting, layer }: { setting: Setting; layer: Layer }): VNode {
  const workshop = useContext(WorkshopContext);
  const { room, pictureId, picture, names } = setting;
  const tools = layer === "Look" ? PAINT_TOOLS : MEANING_TOOLS;
  const [wanted, setTool] = useKept<PaintTool>("paint tool", "brush");
  const [kept, setChoices] = useKept("paint choices", FIRST_CHOICES);
  // The colours may have been chosen in a room with another palette.
  const choices = {
    ...kept,
    first: names.includes(kept.first) ? kept.first : names.at(-1)!,
    second: names.includes(kept.second) ? kept.second : names[0],
  };
  const [draft, setDraft] = useState<Stroke>();
  /** Strokes that have been sent, and may not be in the picture yet. */
  const [sent, setSent] = useState<Stroke[]>([]);
  const [corners, setCorners] = useState<Point[]>([]);
  const [selected, select] = useState<number>();
  /** How far the selected stroke has been dragged. */
  const [pull, setPull] = useState<[number, number]>([0, 0]);
  const tool = tools.includes(wanted) ? wanted : "brush";
  const canvas = useAnswer(
    () => readCanvas(workshop, pictureId, draft ? [...sent, draft] : sent, layer === "Meaning"),
    [pictureId, draft, sent, layer],
  );
  const strokeAlong = (points: Point[]): Stroke | undefined =>
    strokeOf(tool, points, layer, choices);

  function cancel(): void {
    setCorners([]);
    setDraft(undefined);
  }

  async function commit(stroke: Stroke | undefined): Promise<void> {
    cancel();
    if (!stroke) return;
    setSent((sent) => [...sent, stroke]);
    await workshop.change<Picture>(
      "picture",
      pictureId,
      (it) => ({ ...it, strokes: [...it.strokes, stroke] }),
    );
    setSent((sent) => sent.filter((it) => it !== stroke));
  }

  function drag({ points, isOther }: Drag): void {
    const at = points.at(-1)!;
    const isSelecting = tool === "select" && !isOther;
    select(isSelecting ? strokeAt(picture.strokes, points[0], layer) : undefined);
    if (isSelecting) return setPull([at.x - points[0].x, at.y - points[0].y]);
    if (!isOther && tool !== "picker") {
      return setDraft(strokeAlong(tool === "polygon" ? [...corners, at] : points));
    }
    const color = holds({ ...picture, x: 0, y: 0 }, at) &&
      canvas?.look[at.y * picture.width + at.x];
    if (color) setChoices({ ...choices, first: names[color - 1] });
  }

  function move(from: Point, to: Point): void {
    const [index, dx, dy] = [strokeAt(picture.strokes, from, layer), to.x - from.x, to.y - from.y];
    setPull([0, 0]);
    if (index === undefined || dx === 0 && dy === 0) return;
    workshop.change<Picture>("picture", pictureId, (it) => (
      { ...it, strokes: it.strokes.with(index, shifted(it.strokes[index], dx, dy)) }
    ));
  }

  function drop({ points, isOther }: Drag): void {
    const at = points.at(-1)!;
    if (isOther) return;
    if (tool === "select") return move(points[0], at);
    if (tool !== "polygon") return void commit(strokeAlong(points));
    const isAt = (corner?: Point): boolean =>
      corner !== undefined && Math.abs(corner.x - at.x) <= 1 && Math.abs(corner.y - at.y) <= 1;
    if (corners.length > 2 && (isAt(corners[0]) || isAt(corners.at(-1)))) {
      commit(strokeAlong(corners));
    } else setCorners([...corners, at]);
  }

  function hover(at: Point): void {
    if (corners.length > 0) setDraft(strokeAlong([...corners, at]));
    else if (tool === "stamp") {
      setDraft(holds({ ...picture, x: 0, y: 0 }, at) ? strokeAlong([at]) : undefined);
    }
  }

  function draw(sheet: Sheet): void {
    if (!canvas) return;
    drawRoom(sheet, canvas, room.things, workshop.gallery, layer === "Meaning" ? 0.65 : 0);
    if (layer === "Meaning" && room.horizon > 0) {
      sheet.frame({ x: 0, y: room.horizon, width: picture.width, height: 0 }, "#ccc", "horizon");
    }
    const box = boundsOf(shifted(picture.strokes[selected ?? -1] ?? {}, ...pull));
    if (box) sheet.frame(box, "#ffd75e");
    if (corners.length > 0) {
      sheet.frame({ ...corners[0], width: 1, height: 1 }, "#ffd75e", "Enter closes");
    }
  }

  const resize = (by: number) => (): void =>
    setChoices({ ...choices, size: Math.min(Math.max(choices.size + by, 1), 40) });
  useShortcuts({
    x: () => setChoices({ ...choices, first: choices.second, second: choices.first }),
    "[": resize(-1),
    "]": resize(1),
    enter: () => corners.length > 1 && commit(strokeAlong(corners)),
    escape: () => (cancel(), select(undefined)),
  });
  const options = { tool, choices, onChange: setChoices };
  const colors = names.map((name, i): [string, string] => [name, canvas?.colors[i] ?? "#000"]);
  return (
    <>
      <Toolbox names={tools} tool={tool} onPick={(tool) => (cancel(), setTool(tool))} />
      <Easel {...picture} draw={draw} onDrag={drag} onDrop={drop} onHover={hover} />
      <aside onPointerEnter={() => tool === "stamp" && draft?.stamp && cancel()}>
        {layer === "Look"
          ? <LookOptions {...options} colors={colors} own={pictureId} />
          : <MeaningOptions {...options} />}
        {layer === "Look" && (
          <Importer
            setting={setting}
            onPreview={setDraft}
            onKept={(picture, use) => {
              setChoices({ ...choices, picture, ...use !== "stamp" && { style: use } });
              setTool(use === "stamp" ? use : "rect");
            }}
          />
        )}
        <StrokeList setting={setting} selected={selected} onSelect={select} />
      </aside>
    </>
  );
}
