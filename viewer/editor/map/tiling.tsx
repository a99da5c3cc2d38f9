import type { VNode } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { resized } from "../cells.ts";
import { type Drag, Easel } from "../easel.tsx";
import { Count, Group, Press, Text } from "../fields.tsx";
import { holds, type Sheet } from "../sheet.ts";
import { Shelf } from "../shelf.tsx";
import { nudges, useShortcuts } from "../shortcuts.ts";
import { Toolbox } from "../tools.tsx";
import { useKept, WorkshopContext } from "../workshop.ts";
import { drawMap, type Layout, lookOf, type Placed, type Stock, withTiles } from "./layout.ts";

const TOOLS = ["pencil", "line", "rect", "fill", "picker", "thing", "select"] as const;

type Revise = (layout: Layout) => Layout;

/** Paints one map's tiles, and places its things. `size` is a tile's, in pixels. */
export function Tiling(
  { id, layout: written, stock, size }: { id: string; layout: Layout; stock: Stock; size: number },
): VNode {
  const workshop = useContext(WorkshopContext);
  const [tiles, templates] = [Object.keys(stock.tiles), Object.keys(stock.templates)];
  const [tool, setTool] = useKept<typeof TOOLS[number]>("map tool", "pencil");
  const [tile, setTile] = useKept("map tile", tiles[0]);
  const [entity, setEntity] = useKept("map entity", templates[0]);
  const [selected, select] = useState(-1);
  /** The map as the drag under way would leave it. */
  const [draft, setDraft] = useState<Layout>();
  useEffect(() => setDraft(undefined), [written]);
  const layout = draft ?? written;
  const [width, height, thing] = [
    layout.rows[0].length,
    layout.rows.length,
    layout.things[selected],
  ];
  const change = (revise: Revise): unknown => workshop.change("map", id, revise);
  const amend = (index: number, revise: (thing: Placed) => Partial<Placed>): Revise => (it) => (
    { ...it, things: it.things.with(index, { ...it.things[index], ...revise(it.things[index]) }) }
  );
  const shift = (index: number, dx: number, dy: number): Revise =>
    amend(index, ({ x, y }) => ({ x: x + dx, y: y + dy }));

  function effectOf({ points, isOther }: Drag): Revise | undefined {
    const [from, at] = [points[0], points.at(-1)!];
    if (isOther || tool === "picker") {
      return void setTile(written.legend[written.rows[at.y]?.[at.x]] ?? tile);
    }
    if (tool === "thing") {
      select(written.things.length);
      return (it) => ({ ...it, things: [...it.things, { entity, ...at }] });
    }
    if (tool !== "select") return (it) => withTiles(it, tool, points, tile);
    const index = written.things.findLastIndex((it) => holds(lookOf(it, stock), from));
    select(index);
    return index < 0 || points.length === 1
      ? undefined
      : shift(index, at.x - from.x, at.y - from.y);
  }

  function draw(sheet: Sheet): void {
    drawMap(sheet, layout, stock, workshop.gallery, size);
    layout.things.forEach((it, i) => {
      const look = lookOf(it, stock);
      if (i === selected) sheet.frame(look, "#fff", it.entity);
      else if (!look.sprite || tool === "select") sheet.frame(look, "#8fd6ff");
    });
  }

  function remove(): void {
    if (thing) change((it) => ({ ...it, things: it.things.toSpliced(selected, 1) }));
    select(-1);
  }

  const resize = (across = width, down = height): unknown =>
    change((it) => {
      const key = withTiles(it, "pencil", [{ x: 0, y: 0 }], tile);
      return { ...key, rows: resized(it.rows, across, down, key.rows[0][0]) };
    });
  useShortcuts({
    ...nudges((x, y) => thing && change(shift(selected, x, y))),
    delete: remove,
    backspace: remove,
    escape: () => select(-1),
  });
  return (
    <>
      <Toolbox names={TOOLS} tool={tool} onPick={setTool} />
      <Easel
        {...{ width, height, draw }}
        cell={size}
        onDrag={(drag) => setDraft(effectOf(drag)?.(written))}
        onDrop={(drag) => {
          const revise = effectOf(drag);
          if (revise) change(revise);
        }}
      />
      <aside>
        <Group title={`Tile: ${tile}`}>
          <Shelf
            items={tiles.map((id) => [id, stock.tiles[id].sprite ?? id])}
            value={tool === "thing" ? "" : tile}
            onPick={(id) => (setTile(id), TOOLS.indexOf(tool) > 3 && setTool("pencil"))}
          />
        </Group>
        <Group title={`Thing: ${entity ?? "none"}`}>
          <Shelf
            items={templates.map((
              entity,
            ) => [entity, lookOf({ entity, x: 0, y: 0 }, stock).sprite])}
            value={tool === "thing" ? entity : ""}
            onPick={(id) => (setEntity(id), setTool("thing"))}
          />
        </Group>
        {thing && (
          <Group key={selected} title={`${thing.entity} at ${thing.x}, ${thing.y}`}>
            <Text
              label="Components"
              value={JSON.stringify(thing.components ?? {})}
              onChange={(text = "{}") =>
                change(amend(selected, () => ({ components: JSON.parse(text) })))}
            />
            <Press title="Delete" onClick={remove}>Delete</Press>
          </Group>
        )}
        <Group title="Size">
          <div class="row">
            <Count label="Width" value={width} onChange={(it) => resize(it)} />
            <Count label="Height" value={height} onChange={(it) => resize(width, it)} />
          </div>
        </Group>
      </aside>
    </>
  );
}
