import type { VNode } from "preact";

const PATHS = {
  close: "M6 6l12 12M18 6L6 18",
  mods: "M4 8h5a2.5 2.5 0 114 0h4v4a2.5 2.5 0 110 4v4H4v-4a2 2 0 100-4z",
  developer: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  editor: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  language: "M12 3a9 9 0 100 18 9 9 0 000-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18",
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  players:
    "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7M3 20c0-7 12-7 12 0M16 11a3.5 3.5 0 000-7M18 15c2 1 3 3 3 5",
  menu: "M4 6h16M4 12h16M4 18h16",
  pause: "M9 5v14M15 5v14",
  play: "M7 5l12 7-12 7z",
};

export function Glyph({ name }: { name: keyof typeof PATHS }): VNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface Props {
  glyph: keyof typeof PATHS;
  label: string;
  disabled?: boolean;
  expanded?: boolean;
  onClick(): void;
}

export function Tool({ glyph, label, disabled, expanded, onClick }: Props): VNode {
  return (
    <button
      type="button"
      class={glyph === "close" ? "tool close" : "tool"}
      title={label}
      aria-label={label}
      aria-expanded={expanded}
      disabled={disabled}
      onClick={onClick}
    >
      <Glyph name={glyph} />
    </button>
  );
}
