import type { VNode } from "preact";
import { useShortcuts } from "./shortcuts.ts";

/** Each has a name, a key and an outline in a square of 24. */
const TOOLS = {
  select: ["Select and move", "v", "M5 3l14 8-6 2-2 6z"],
  pencil: ["Pencil", "p", "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4"],
  brush: ["Brush", "b", "M20 4l-9 10M4 20c4 0 7-1 7-5l-2-2c-4 0-2 5-5 7z"],
  spray: ["Spray", "a", "M6 10h7v11H6zM8 10V6h3v4M15 5h.1M19 3h.1M19 7h.1"],
  line: ["Line", "l", "M4 20L20 4"],
  rect: ["Rectangle", "r", "M4 6h16v12H4z"],
  ellipse: ["Ellipse", "o", "M3 12a9 7 0 1018 0 9 7 0 10-18 0"],
  polygon: ["Polygon", "g", "M4 18L7 5l12 3 1 10-8 3z"],
  fill: ["Fill", "f", "M10 3l8 8-7 7-7-7 6-6M4 11h14M20 16c-2 3-2 5 0 5s2-2 0-5"],
  stamp: ["Stamp", "m", "M5 17v-3h5V9a3 3 0 114 0v5h5v3zM5 21h14"],
  eraser: ["Eraser", "e", "M8 20l-5-5L14 4l7 7-9 9zM8 10l7 7M12 20h9"],
  picker: ["Picker", "i", "M4 20l1-4 9-9 3 3-9 9zM12 5l7 7M15 8l4-4 1 1-4 4"],
  thing: ["Thing", "t", "M12 3l8 4v10l-8 4-8-4V7zM4 7l8 4 8-4M12 11v10"],
  spawn: ["Spawn", "s", "M6 21V4l12 4-12 4"],
  door: ["Door", "d", "M6 21V3h12v18M3 21h18M14 12h.1"],
  zone: ["Zone", "z", "M4 8V5h3M10 5h4M17 5h3v3M20 11v2M20 16v3h-3M14 19h-4M7 19H4v-3M4 13v-2"],
  horizon: ["Horizon", "h", "M2 15h20M7 15a5 5 0 0110 0M12 4v2M4 8l2 1M20 8l-2 1"],
} as const;

export type ToolName = keyof typeof TOOLS;

export function Toolbox<Name extends ToolName>(
  { names, tool, onPick }: { names: readonly Name[]; tool: Name; onPick(tool: Name): void },
): VNode {
  useShortcuts(Object.fromEntries(names.map((name) => [TOOLS[name][1], () => onPick(name)])));
  return (
    <div class="toolbox" role="toolbar" aria-label="Tools">
      {names.map((name) => {
        const [label, key, path] = TOOLS[name];
        return (
          <button
            key={name}
            type="button"
            title={`${label} (${key.toUpperCase()})`}
            aria-label={label}
            aria-pressed={name === tool}
            onClick={() => onPick(name)}
          >
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d={path} />
            </svg>
            <kbd>{key}</kbd>
          </button>
        );
      })}
    </div>
  );
}
