import type { VNode } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Bitmap } from "../../engine/pixels/bitmap.ts";
import { imageDataOf } from "../art/image_data.ts";
import { standing } from "./sheet.ts";
import { WorkshopContext } from "./workshop.ts";

const BOX = { x: 0, y: 0, width: 12, height: 12 };

export function Thumbnail(
  { picture, aspect = 1 }: { picture: Bitmap | undefined; aspect?: number },
): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!picture) return;
    const [{ width, height }, { style }] = [picture, canvas.current!];
    Object.assign(canvas.current!, { width, height }).getContext("2d", {
      willReadFrequently: true,
    })!
      .putImageData(imageDataOf(picture), 0, 0);
    const longest = Math.max(width * aspect, height);
    [style.width, style.height] = [width * aspect, height].map((side) =>
      `${100 * side / longest}%`
    );
  }, [picture, aspect]);
  return <canvas ref={canvas} hidden={!picture} />;
}

/** Things to choose from by their looks. Each item is an id and a sprite's. */
export function Shelf({ items, value, onPick }: {
  items: [string, string | undefined][];
  value: string;
  onPick(id: string): void;
}): VNode {
  const { gallery } = useContext(WorkshopContext);
  const [, redraw] = useState({});
  useEffect(() => gallery.watch(() => redraw({})), []);
  return (
    <div class="shelf">
      {items.map(([id, sprite]) => (
        <button
          key={id}
          type="button"
          title={id}
          aria-label={id}
          aria-pressed={id === value}
          onClick={() => onPick(id)}
        >
          <Thumbnail
            picture={standing(id, sprite ? gallery.look(sprite) : "none", BOX, "idle", "down")
              .picture}
          />
        </button>
      ))}
    </div>
  );
}
