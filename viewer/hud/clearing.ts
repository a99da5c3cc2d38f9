import type { Box } from "../stage/camera.ts";

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Hides the list of controls while it would hide what the camera follows. */
export function keepClear(hud: HTMLElement, subject: Box | undefined): void {
  const legend = hud.querySelector(".legend");
  legend?.toggleAttribute(
    "data-in-way",
    !!subject && overlap(subject, legend.getBoundingClientRect()),
  );
}
