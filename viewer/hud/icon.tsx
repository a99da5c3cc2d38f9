import type { VNode } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { plainShape } from "../../engine/pixels/plain_shape.ts";
import type { Look } from "../art/gallery.ts";
import { imageDataOf } from "../art/image_data.ts";
import { Services } from "./services.ts";

/** A sprite's resting frame, as large as fits its box in whole device pixels. */
export function Icon({ sprite }: { sprite: string }): VNode {
  const { gallery } = useContext(Services);
  const canvas = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    const element = canvas.current!;
    const redraw = () => draw(element, sprite, gallery.look(sprite));
    // An observer reports once at the start, which draws the icon before the page is next painted.
    const observer = new ResizeObserver(redraw);
    observer.observe(element.parentElement!);
    const unwatch = gallery.watch((id) => id === sprite && redraw());
    return () => {
      observer.disconnect();
      unwatch();
    };
  }, [gallery, sprite]);

  return (
    <span class="icon" aria-hidden="true">
      <canvas ref={canvas} />
    </span>
  );
}

function draw(canvas: HTMLCanvasElement, id: string, look: Look): void {
  canvas.hidden = look === "loading";
  if (look === "loading") return;
  const art = look === "none" ? undefined : look.picture(look.clip("idle", "down"));
  const picture = art ?? plainShape(id, 12, 12);
  const { width, height } = picture;
  canvas.width = width;
  canvas.height = height;
  canvas.getContext("2d", { willReadFrequently: true })!
    .putImageData(imageDataOf(picture), 0, 0);

  const fit = canvas.parentElement!.clientWidth * devicePixelRatio / Math.max(width, height);
  // Spilling a little over the box looks better than dropping to half the size.
  const scale = fit < 0.75 ? fit : Math.floor(fit + 0.25);
  canvas.style.width = `${width * scale / devicePixelRatio}px`;
  canvas.style.height = `${height * scale / devicePixelRatio}px`;
}
