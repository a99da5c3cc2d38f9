import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Palette, Sprite } from "../../../engine/scene/art.ts";
import { resized } from "../cells.ts";
import type { BenchProps } from "../editor.tsx";
import { Choice, Maker } from "../fields.tsx";
import { useAnswer, useKept, WorkshopContext } from "../workshop.ts";
import { Pixels } from "./pixels.tsx";

export function SpriteBench({ scene: { stage, sprites: onStage, tileSize } }: BenchProps): VNode {
  const workshop = useContext(WorkshopContext);
  const sprites = useAnswer(() => workshop.list("sprite")) ?? [];
  const [chosen, choose] = useKept("sprite", onStage[stage.follow ?? ""]?.sprite);
  const id = sprites.includes(chosen) ? chosen : sprites.at(0);
  const read = useAnswer(async () => {
    if (id === undefined) return undefined;
    const sprite = await workshop.get<Sprite>("sprite", id);
    const shared = sprite.palette === undefined
      ? {}
      : await workshop.get<Palette>("palette", sprite.palette);
    return { id, sprite, palette: { ...shared, ...sprite.colors } };
  }, [id]);

  /** It starts with the colours of the one on show. */
  async function make(id: string, width: number, height: number): Promise<boolean> {
    const { palette, colors = { k: "#000000", w: "#ffffff" } } = read?.sprite ?? {};
    const frames = { idle: { rows: resized([], width, height, ".") } };
    const isMade = await workshop.create({ sprite: { [id]: { palette, colors, frames } } });
    if (isMade) choose(id);
    return isMade;
  }

  return (
    <>
      <nav>
        <Choice label="Sprite" value={id ?? ""} options={sprites} onChange={choose} />
        <Maker kind="sprite" size={stage.lens ? [8, 16] : [tileSize, tileSize]} onMake={make} />
      </nav>
      {read && read.id === id && <Pixels key={id} {...read} aspect={stage.lens?.aspect ?? 1} />}
    </>
  );
}
