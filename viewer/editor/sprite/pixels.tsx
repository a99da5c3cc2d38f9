import type { VNode } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { type Bitmap, fromRows } from "../../../engine/pixels/bitmap.ts";
import type { Palette, Sprite } from "../../../engine/scene/art.ts";
import { freshKey, painted, resized } from "../cells.ts";
import { type Drag, Easel } from "../easel.tsx";
import { Count, Group, Press, Text } from "../fields.tsx";
import { imageOf } from "../sheet.ts";
import { Thumbnail } from "../shelf.tsx";
import { useShortcuts } from "../shortcuts.ts";
import { Swatches } from "../swatches.tsx";
import { Toolbox } from "../tools.tsx";
import { freshName, useKept, withMember, WorkshopContext } from "../workshop.ts";
import { celOf, withoutFrame, withRenamedFrame } from "./frames.ts";
import { Loops } from "./loops.tsx";

const TOOLS = ["pencil", "eraser", "line", "rect", "fill", "picker"] as const;

interface Props {
  id: string;
  sprite: Sprite;
  palette: Palette;
  aspect: number;
}

/** Paints one sprite's frames. */
export function Pixels({ id, sprite, palette, aspect }: Props): VNode {
  const workshop = useContext(WorkshopContext);
  const names = Object.keys(sprite.frames);
  const [tool, setTool] = useKept<typeof TOOLS[number]>("sprite tool", "pencil");
  const [wantedKey, setKey] = useState("");
  const [wantedName, setName] = useState(names.find((it) => /^idle(-down)?$/.test(it)));
  const [draft, setDraft] = useState<string[]>();
  useEffect(() => setDraft(undefined), [sprite]);
  const name = names.find((it) => it === wantedName) ?? names[0];
  const key = Object.hasOwn(palette, wantedKey) ? wantedKey : Object.keys(palette)[0] ?? ".";
  const { rows, mirror, image } = sprite.frames[name] ?? {};
  const cel = (name: string): Bitmap | undefined =>
    celOf(sprite, name, palette, workshop.gallery.look(id));
  const picture = draft ? fromRows(draft, palette) : cel(name);
  const change = (revise: (sprite: Sprite) => Sprite): Promise<boolean> =>
    workshop.change("sprite", id, revise);
  const redraw = (revise: (rows: string[]) => string[]): unknown =>
    change((it) => {
      const frame = { ...it.frames[name], rows: revise(it.frames[name].rows!) };
      return { ...it, frames: withMember(it.frames, name, frame) };
    });

  function effectOf({ points, isOther }: Drag): ((rows: string[]) => string[]) | undefined {
    const { x, y } = points.at(-1)!;
    if (!rows) return undefined;
    if (isOther || tool === "picker") return void setKey(rows[y]?.[x] ?? key);
    return (rows) =>
      tool === "eraser" ? painted(rows, "pencil", points, ".") : painted(rows, tool, points, key);
  }

  async function add(frame: Sprite["frames"][string]): Promise<void> {
    const fresh = freshName(name, names);
    if (await change((it) => ({ ...it, frames: { ...it.frames, [fresh]: frame } }))) setName(fresh);
  }

  async function addColor(color: string): Promise<void> {
    const key = freshKey("", Object.keys(palette));
    if (await change((it) => ({ ...it, colors: { ...it.colors, [key]: color } }))) setKey(key);
  }

  const turn = (by: number) => (): void =>
    setName(names.at((names.indexOf(name) + by) % names.length));
  useShortcuts({ ",": turn(-1), ".": turn(1) });
  const { width = 1, height = 1 } = picture ?? {};
  return (
    <>
      <Toolbox names={TOOLS} tool={tool} onPick={setTool} />
      <Easel
        {...{ width, height, aspect }}
        draw={({ context }) => picture && context.drawImage(imageOf(picture), 0, 0)}
        onDrag={(drag) => setDraft(effectOf(drag)?.(rows!))}
        onDrop={(drag) => {
          const revise = effectOf(drag);
          if (revise) redraw(revise);
        }}
      />
      <aside>
        <Group title="Colour">
          <Swatches colors={Object.entries(palette)} first={key} onPick={setKey} />
          <label>
            <span>Add</span>
            <input type="color" onChange={({ currentTarget }) => addColor(currentTarget.value)} />
          </label>
        </Group>
        <Group title="Frames">
          <div class="shelf">
            {names.map((it) => (
              <button
                key={it}
                type="button"
                title={it}
                aria-label={it}
                aria-pressed={it === name}
                onClick={() => setName(it)}
              >
                <Thumbnail picture={cel(it)} aspect={aspect} />
              </button>
            ))}
          </div>
          <Text
            key={name}
            label="Name"
            value={name}
            onChange={async (to) =>
              to && await change((it) => withRenamedFrame(it, name, to)) && setName(to)}
          />
          {mirror !== undefined && <small>This mirrors “{mirror}”. Paint that one.</small>}
          {image !== undefined && <small>This is part of {image}. Paint it in that file.</small>}
          {rows && (
            <div class="row">
              <Count
                label="Width"
                value={width}
                onChange={(to = width) => redraw((it) => resized(it, to, it.length, "."))}
              />
              <Count
                label="Height"
                value={height}
                onChange={(to = height) => redraw((it) => resized(it, it[0].length, to, "."))}
              />
            </div>
          )}
          <div class="row">
            <Press onClick={() => add(sprite.frames[name])}>Copy</Press>
            <Press disabled={mirror !== undefined} onClick={() => add({ mirror: name })}>
              Mirror
            </Press>
            <Press
              disabled={names.length < 2}
              onClick={() => change((it) => withoutFrame(it, name))}
            >
              Delete
            </Press>
          </div>
        </Group>
        <Loops {...{ sprite, aspect, cel, change }} frame={name} />
      </aside>
    </>
  );
}
