import type { VNode } from "preact";
import { Glyph } from "./tool.tsx";

const KEY = "tickwright.language";

/** The one last picked here, or else the browser's. Empty means each text as it was written. */
export function preferredLanguage(): string {
  try {
    return localStorage.getItem(KEY) ?? navigator.language;
  } catch {
    return navigator.language;
  }
}

interface Props {
  languages: string[];
  language: string;
  onPick(language: string): void;
}

export function LanguagePicker({ languages, language, onPick }: Props): VNode {
  const tag = language.toLowerCase();
  const inUse = [tag, tag.split("-")[0]].find((each) => languages.includes(each)) ?? "";
  function pick(select: HTMLSelectElement): void {
    onPick(select.value);
    // It would keep the arrow keys from the game.
    select.blur();
    try {
      localStorage.setItem(KEY, select.value);
    } catch {
      // The choice still holds until the page closes.
    }
  }
  return (
    <span class="tool language" title="Language">
      <Glyph name="language" />
      <select aria-label="Language" value={inUse} onChange={(event) => pick(event.currentTarget)}>
        <option value="">Original</option>
        {languages.map((each) => <option key={each} value={each}>{ownName(each)}</option>)}
      </select>
    </span>
  );
}

function ownName(tag: string): string {
  try {
    return new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  } catch {
    return tag;
  }
}
