import type { ComponentChildren, VNode } from "preact";
import { useContext } from "preact/hooks";
import { Tool } from "../desk/tool.tsx";
import { MenuContext } from "./services.ts";

/** A page as a panel with a heading and a way back. */
export function Frame(
  { title, advice, children }: { title: string; advice?: string; children: ComponentChildren },
): VNode {
  const { back } = useContext(MenuContext);
  return (
    <div class="panel dialog" role="dialog" aria-modal="true" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <Tool glyph="close" label="Back" onClick={back} />
      </header>
      <div class="panel-body column">{children}</div>
      {advice ? <p class="report" role="status" data-tone="muted">{advice}</p> : <Report />}
    </div>
  );
}

export function Report(): VNode | null {
  const { report } = useContext(MenuContext);
  if (!report) return null;
  return <p class="report" role="alert" data-tone={report.failed ? "bad" : "good"}>{report.text}
  </p>;
}

interface ChoiceProps {
  label: string;
  note?: string;
  /** Whether it has the focus when its page opens. */
  first?: boolean;
  onClick(): void;
}

export function Choice({ label, note, first, onClick }: ChoiceProps): VNode {
  return (
    <button type="button" class="button" data-first={first || undefined} onClick={onClick}>
      <span class="button-words">
        <span>{label}</span>
        {note && <small>{note}</small>}
      </span>
    </button>
  );
}
