import type { VNode } from "preact";

/** `colors` are by name. The other button, or Shift, picks a second. */
export function Swatches({ colors, first, second, onPick }: {
  colors: [string, string][];
  first: string;
  second?: string;
  onPick(name: string, isSecond: boolean): void;
}): VNode {
  return (
    <div class="swatches">
      {colors.map(([name, color]) => (
        <button
          key={name}
          type="button"
          title={name}
          aria-label={name}
          aria-pressed={name === first}
          data-second={name === second || undefined}
          style={{ backgroundColor: color }}
          onClick={({ shiftKey }) => onPick(name, shiftKey)}
          onContextMenu={(event) => (event.preventDefault(), onPick(name, true))}
        />
      ))}
    </div>
  );
}
