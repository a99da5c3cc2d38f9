import type { VNode } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { Thumbnail } from "./fields.tsx";
import { standing } from "./sheet.ts";
import { Shop } from "./workshop.ts";

const BOX = { x: 0, y: 0, width: 12, height: 12 };

/** Things to choose from by their looks. Each item is an id and a sprite's. */
export function Shelf({ items, value, onPick }: {
  items: [string, string | undefined][];
  value: string;
  onPick(id: string): void;
}): VNode {
  const { gallery } = useContext(Shop);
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
