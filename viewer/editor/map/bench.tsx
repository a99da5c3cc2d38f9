import type { VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import type { JsonObject } from "../../../engine/world/json.ts";
import type { Point } from "../../stage/glide.ts";
import { resized } from "../cells.ts";
import type { BenchProps } from "../editor.tsx";
import { Choice, Maker, Press } from "../fields.tsx";
import { useShortcuts } from "../shortcuts.ts";
import { useAnswer, WorkshopContext } from "../workshop.ts";
import type { Layout, Stock, Tile } from "./layout.ts";
import { Tiling } from "./tiling.tsx";

export function MapBench({ scene, onClose }: BenchProps): VNode {
  const workshop = useContext(WorkshopContext);
  const maps = useAnswer(() => workshop.list("map")) ?? [];
  const [chosen, choose] = useState(scene.stage.place);
  const id = maps.includes(chosen) ? chosen : maps.at(0);
  const read = useAnswer(async () => id && { id, layout: await workshop.get<Layout>("map", id) }, [
    id,
  ]);
  const layout = read && read.id === id ? read.layout : undefined;
  const stock = useAnswer(async (): Promise<Stock> => ({
    tiles: await workshop.all<Tile>("tile"),
    templates: await workshop.all<JsonObject>("entity"),
  }));

  async function make(id: string, width: number, height: number): Promise<boolean> {
    const open = Object.entries(stock?.tiles ?? {}).filter(([, it]) => !it.solid && !it.under);
    const [floor] = open.find(([id]) => /^(grass|floor)$/.test(id)) ?? open[0] ?? [];
    const map = { legend: { ".": floor }, rows: resized([], width, height, ".") };
    const isMade = await workshop.create({ map: { [id]: map } });
    if (isMade) choose(id);
    return isMade;
  }

  /** The free tile nearest to the middle. */
  async function landing(): Promise<Point> {
    const { rows, legend } = layout!;
    const gap = ({ x, y }: Point): number =>
      Math.hypot(x - rows[0].length / 2, y - rows.length / 2);
    const open = rows.flatMap((row, y) =>
      row.split("").flatMap((key, x) => stock!.tiles[legend[key]].solid ? [] : { x, y })
    );
    for (const point of open.sort((a, b) => gap(a) - gap(b))) {
      const { blocked } = await workshop.request<{ blocked: boolean }>("map.at", {
        map: id!,
        ...point,
      });
      if (!blocked) return point;
    }
    throw new Error("This map has no free tile to stand on.");
  }

  async function walk(): Promise<void> {
    const go = async (): Promise<unknown> =>
      workshop.request("player.warp", { map: id!, ...await landing() });
    if (await workshop.run(async () => id === scene.stage.place || await go())) onClose();
  }

  useShortcuts({ w: walk });
  return (
    <>
      <nav>
        <Choice label="Map" value={id ?? ""} options={maps} onChange={choose} />
        <Maker kind="map" size={[20, 12]} onMake={make} />
        <span class="spacer" />
        <Press title="W" disabled={!layout || !stock} onClick={walk}>▶ Walk it</Press>
      </nav>
      {layout && stock && (
        <Tiling key={id} id={id!} layout={layout} stock={stock} size={scene.tileSize} />
      )}
    </>
  );
}
