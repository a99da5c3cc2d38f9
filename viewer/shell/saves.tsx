import type { VNode } from "preact";
import { useContext, useRef } from "preact/hooks";
import type { Survey } from "../../rpc/save_survey.ts";
import { Choice, Frame } from "./frame.tsx";
import {
  askDelete,
  askLoad,
  askOverwrite,
  exportSave,
  importSave,
  saveAnew,
} from "./save_actions.ts";
import { MenuContext } from "./services.ts";
import { howFar, slotName, useSurvey } from "./survey.ts";

const moment = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function SavesPage(): VNode {
  const menus = useContext(MenuContext);
  const { base, attempt } = menus;
  const survey = useSurvey();
  const picker = useRef<HTMLInputElement>(null);
  const maySave = base === "pause";
  function take(input: HTMLInputElement): void {
    const [file] = input.files!;
    // Or picking the same file again would be no change.
    input.value = "";
    if (file) attempt(() => importSave(menus, file));
  }
  return (
    <Frame title={maySave ? "Save and load" : "Load"}>
      {survey === null && <p data-tone="bad">The saves cannot be read.</p>}
      {survey && (
        <>
          {maySave && (
            <Choice
              label="Save in a new slot"
              note={howFar(survey.world)}
              onClick={() => attempt(() => saveAnew(menus))}
            />
          )}
          {survey.slots.map((it) => <Slot key={it.slot} saved={it} maySave={maySave} />)}
          {survey.slots.length === 0 && <p data-tone="muted">No slot holds a save yet.</p>}
          <div class="row">
            <Choice label="Import a file" onClick={() => picker.current!.click()} />
            {survey.world.played && (
              <Choice
                label="Export this game"
                onClick={() => attempt(() => exportSave(menus))}
              />
            )}
          </div>
          {maySave && survey.world.autosaved && (
            <p data-tone="muted">The game also saves itself as you play.</p>
          )}
        </>
      )}
      <input ref={picker} type="file" hidden onChange={(event) => take(event.currentTarget)} />
    </Frame>
  );
}

function Slot({ saved, maySave }: { saved: Survey["slots"][number]; maySave: boolean }): VNode {
  const menus = useContext(MenuContext);
  const { slot, written, standing, problem } = saved;
  const when = written === undefined ? "" : moment.format(written);
  const holds = [standing && howFar(standing), when].filter(Boolean).join("\n");
  const action = (label: string, onClick: () => void): VNode => (
    <button type="button" class="button" onClick={onClick}>{label}</button>
  );
  return (
    <section class="save" aria-label={slotName(slot)}>
      <header>
        <strong>{slotName(slot)}</strong>
        <span data-tone="muted">{when}</span>
      </header>
      <p data-tone={problem && "bad"}>{problem ?? howFar(standing!)}</p>
      <div class="row">
        {standing && action("Load", () => askLoad(menus, slot))}
        {standing && maySave && action("Save over", () => askOverwrite(menus, slot, holds))}
        {action("Export", () => menus.attempt(() => exportSave(menus, slot)))}
        {action("Delete", () => askDelete(menus, slot, holds))}
      </div>
    </section>
  );
}
