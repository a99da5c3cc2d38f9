import type { VNode } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { imageDataOf } from "../art/image_data.ts";
import { Services } from "../hud/services.ts";

/** Sprites in a row, all at one whole scale. */
export function Artwork({ sprites }: { sprites: string[] }): VNode | null {
  if (sprites.length === 0) return null;
  return (
    <div class="artwork" aria-hidden="true">
      <Sprites sprites={sprites} />
    </div>
  );
}

export function Backdrop({ sprite }: { sprite: string }): VNode {
  return (
    <div class="scenery" aria-hidden="true">
      <Sprites sprites={[sprite]} />
    </div>
  );
}

/** Pixels of art between two sprites. */
const GAP = 3;

/** One canvas, whose size in pixels of art the style sheet gets as `--across` and `--down`. */
function Sprites({ sprites }: { sprites: string[] }): VNode {
  const { gallery } = useContext(Services);
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    function draw(): void {
      const canvas = element.current!;
      const pictures = sprites.map((id) => gallery.look(id)).flatMap((look) =>
        typeof look === "string" ? [] : look.picture(look.clip("idle", "down")) ?? []
      );
      canvas.width = Math.max(1, pictures.reduce((sum, { width }) => sum + width + GAP, -GAP));
      canvas.height = Math.max(1, ...pictures.map(({ height }) => height));
      canvas.style.setProperty("--across", String(canvas.width));
      canvas.style.setProperty("--down", String(canvas.height));
      const context = canvas.getContext("2d", { willReadFrequently: true })!;
      let left = 0;
      for (const picture of pictures) {
        const { width, height } = picture;
        context.putImageData(imageDataOf(picture), left, canvas.height - height);
        left += width + GAP;
      }
    }
    draw();
    return gallery.watch((id) => sprites.includes(id) && draw());
  }, [sprites.join()]);
  return <canvas ref={element} />;
}
