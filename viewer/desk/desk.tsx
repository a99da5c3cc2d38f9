import { render, type VNode } from "preact";
import type { Condition } from "../../rpc/condition.ts";
import { DeveloperPanel, type Tab } from "../developer/developer_panel.tsx";
import { EventLog } from "../developer/event_log.ts";
import type { Picked } from "../developer/picking.ts";
import { Entrance, type EntranceServices } from "../editor/entrance.tsx";
import type { HudServices } from "../hud/services.ts";
import { isTyping } from "../input/keyboard.ts";
import type { WorldEvent } from "../link/link.ts";
import { ModsDialog } from "../mods/mods_dialog.tsx";
import { Banners } from "./banners.tsx";
import { LanguagePicker } from "./language.tsx";
import { Engine } from "./services.ts";
import { Tool } from "./tool.tsx";

export interface DeskServices extends EntranceServices {
  send: HudServices["send"];
  setLanguage(language: string): void;
  showPlayers(): void;
  /** The list of mods has opened or closed. */
  onMods(isOpen: boolean): void;
  /** Whether the game has a use for a key. */
  isBound(code: string): boolean;
  /** Puts the desk's buttons and banners among the game's panels. */
  lend(parts: { tools: VNode; banners: VNode }): void;
}

interface Shown {
  condition?: Condition;
  language: string;
  languages: string[];
  showsMods: boolean;
  showsDeveloper: boolean;
  tab: Tab;
  picked?: Picked;
}

/** The viewer's own panels, which are about the game rather than part of it. */
export class Desk {
  readonly editor: Entrance;
  #element = document.createElement("div");
  #services: DeskServices;
  #events = new EventLog();
  #shown: Shown;

  constructor(services: DeskServices, language: string) {
    this.#services = services;
    this.editor = new Entrance(services);
    this.#shown = {
      language,
      languages: [],
      showsMods: false,
      showsDeveloper: false,
      tab: "Entities",
    };
    this.#element.id = "desk";
    document.body.append(this.#element);
    addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** Whether a click on the stage is for the inspector instead of the game. */
  get isPicking(): boolean {
    return this.#showsDeveloper && this.#shown.tab === "Entities";
  }

  get showsMods(): boolean {
    return this.#shown.showsMods;
  }

  show(changes: Partial<Shown>): void {
    this.#shown = { ...this.#shown, ...changes };
    this.#render();
  }

  hear(event: WorldEvent): void {
    if (this.#hasTools) this.#events.add(event);
  }

  async refreshLanguages(): Promise<void> {
    const languages = await this.#services.request<string[]>("text.languages", {}).catch(() => {});
    if (languages) this.show({ languages });
  }

  get #hasTools(): boolean {
    return this.#shown.condition?.tools === true;
  }

  get #mayEdit(): boolean {
    const { started, title } = this.#shown.condition ?? {};
    return this.#hasTools && started! && !title;
  }

  get #showsDeveloper(): boolean {
    return this.#hasTools && this.#shown.condition!.started && this.#shown.showsDeveloper;
  }

  #showMods(showsMods: boolean): void {
    this.show({ showsMods });
    this.#services.onMods(showsMods);
  }

  #toggleDeveloper = (): void => this.show({ showsDeveloper: !this.#shown.showsDeveloper });

  #onKey(event: KeyboardEvent): void {
    const { code, repeat, ctrlKey, metaKey, altKey, target } = event;
    if (!this.#hasTools || repeat || ctrlKey || metaKey || altKey) return;
    if (code === "F3" && this.#mayEdit) {
      event.preventDefault();
      return this.editor.open();
    }
    const toggles = isTyping(event)
      ? code === "F2"
      : ["F2", "Backquote"].includes(code) && !this.#services.isBound(code);
    const closes = code === "Escape" && target instanceof Element && target.closest(".developer");
    if (!toggles && !closes) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    this.#toggleDeveloper();
  }

  #render(): void {
    const { condition, language, languages, showsMods, tab, picked } = this.#shown;
    const { request, send, setLanguage, lend, showPlayers } = this.#services;
    if (!condition) return;
    const pickLanguage = (language: string): void => {
      this.show({ language });
      setLanguage(language);
    };
    lend({
      banners: <Banners condition={condition} send={send} showPlayers={showPlayers} />,
      tools: (
        <>
          {languages.length > 0 && (
            <LanguagePicker languages={languages} language={language} onPick={pickLanguage} />
          )}
          {condition.match && <Tool glyph="players" label="Players" onClick={showPlayers} />}
          <Tool glyph="mods" label="Mods" onClick={() => this.#showMods(true)} />
          {this.#mayEdit && <Tool glyph="editor" label="Editor (F3)" onClick={this.editor.open} />}
          {this.#hasTools && (
            <Tool
              glyph="developer"
              label="Developer panel (F2)"
              expanded={this.#showsDeveloper}
              onClick={this.#toggleDeveloper}
            />
          )}
        </>
      ),
    });
    render(
      <Engine.Provider value={request}>
        {this.#showsDeveloper && (
          <DeveloperPanel
            condition={condition}
            events={this.#events}
            tab={tab}
            picked={picked}
            send={send}
            onTab={(tab) => this.show({ tab })}
            onUnpick={() => this.show({ picked: undefined })}
            onClose={this.#toggleDeveloper}
          />
        )}
        {(showsMods || !condition.started) && (
          <ModsDialog
            condition={condition}
            onClose={() => this.#showMods(false)}
          />
        )}
      </Engine.Provider>,
      this.#element,
    );
  }
}
