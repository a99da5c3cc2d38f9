import type { VNode } from "preact";
import type { MenuPage } from "../../engine/scene/dashboard.ts";
import type { Scene } from "../../engine/scene/scene.ts";
import type { Theme } from "../../engine/scene/theme.ts";
import type { Condition } from "../../rpc/condition.ts";
import { noticeOfError } from "../hud/notices.ts";
import { recall, remember } from "../hud/preference.ts";
import type { Notice } from "../hud/toasts.ts";
import { readChoices } from "../input/bindings.ts";
import type { WorldEvent } from "../link/link.ts";
import { measureDots, tailor } from "./dress.ts";
import { listenToMenuKeys } from "./keys.ts";
import { Pages } from "./pages.tsx";
import { MenuContext, type Menus, type Page, type SettingsSection } from "./services.ts";
import { askNewGame } from "./save_actions.ts";
import { storedVolumes } from "./settings.tsx";

export interface ShellServices extends Pick<Menus, "request" | "send" | "input" | "setVolumes"> {
  /** Tells the host whether a menu is open. */
  hold(held: boolean): void;
  warn(notice: Notice): void;
  /** Puts the open page over the game. */
  lend(view: VNode | undefined): void;
}

/** The screens around a game: title, pause menu, saves, settings and ending. */
export class Shell {
  #services: ShellServices;
  #pages: Page[] = [];
  #sections: SettingsSection[] = [];
  #volumes = storedVolumes();
  #scene: Scene | undefined;
  #theme: Theme | undefined;
  #condition: Condition | undefined;
  #report: Menus["report"];
  #revision = 0;
  #fittings = 0;
  #skipsPause = false;
  #isBusy = false;
  /** Only a page's first sight of a game opens on the title, so a reconnect does not. */
  #hasMet = false;
  #endingSeen = false;

  constructor(services: ShellServices) {
    this.#services = services;
    services.setVolumes(this.#volumes);
    measureDots();
    listenToMenuKeys(services.input, {
      page: () => this.#pages.at(-1),
      escapeIsTaken: () => this.#dialogs.at(-1)?.close !== undefined,
      pause: () => this.toggle(),
      back: () => this.#back(),
    });
  }

  get isOpen(): boolean {
    return this.#pages.length > 0;
  }

  addSettings(section: SettingsSection): void {
    this.#sections.push(section);
  }

  /** Opens the pause menu, or leaves it. */
  toggle(): void {
    if (!this.#theme || this.#condition?.started === false) return;
    if (!this.isOpen) this.#go(["pause"]);
    else if (this.#pages[0] === "pause" || this.#pages[0] === "match") this.#go([]);
    else (document.activeElement?.closest("button"))?.click();
  }

  /** Opens a page over the pause menu, from which Back goes straight to the game. */
  open(page: MenuPage | "match"): void {
    if (this.isOpen || !this.#theme) return;
    if (page === "match") this.#go([page]);
    else if (page === "settings") this.#go(["pause", page]);
    else this.#go(page !== "pause" && this.#menus().isAuthor ? ["pause", "saves"] : ["pause"]);
    this.#skipsPause = this.#pages.length > 1;
  }

  /** Fetches the theme again. */
  async refresh(language: string): Promise<void> {
    const { request, warn } = this.#services;
    const fitting = ++this.#fittings;
    const theme = await request<Theme>("theme.get", { language }).catch(() => undefined);
    const wear = theme && await tailor(theme, request, warn);
    if (fitting !== this.#fittings) return;
    wear?.();
    this.#theme = theme ?? this.#theme;
    this.render();
    document.body.toggleAttribute("data-dressed", true);
  }

  show(scene: Scene): void {
    const before = this.#scene;
    this.#scene = scene;
    if (!scene.ending) this.#endingSeen = false;
    else if (!before) this.#endingSeen = this.#hasPlayedOn;
    if (this.#pages[0] === "ending" && !scene.ending) this.#go([]);
    else if (!this.isOpen && this.#isEndingDue) this.#go([]);
    else if (scene.ending !== before?.ending || scene.title !== before?.title) this.render();
  }

  heed(condition: Condition): void {
    const { game, started, title } = condition;
    if (game !== this.#condition?.game) {
      this.#services.input.choose(readChoices(recall(`keys.${game}`)));
    }
    const [was, phase] = [this.#condition?.match?.phase, condition.match?.phase];
    this.#condition = condition;
    // A match's lobby and its results open by themselves, but a game's own ending comes first.
    const isNews = phase !== was &&
      (phase === "waiting" || (phase === "over" && !this.#scene?.ending));
    if (started && !this.#hasMet) {
      this.#hasMet = true;
      this.#go(title ? ["title"] : isNews ? ["match"] : []);
    } else if (isNews) this.#go(["match"]);
    else if (was === "waiting" && phase === "playing") this.#go([]);
    else if (this.#pages[0] === "title" && !title) this.#go([]);
    else this.render();
  }

  /** A game may ask for a page on the player's behalf, as when they type "save". */
  hear({ type, data: { wish } }: WorldEvent): void {
    if (type !== "playerRequest" || this.isOpen || !this.#theme) return;
    const { isAuthor } = this.#menus();
    this.#go(isAuthor && (wish === "save" || wish === "restore") ? ["pause", "saves"] : ["pause"]);
    if (isAuthor && wish === "restart") askNewGame(this.#menus());
  }

  render(): void {
    this.#services.lend(
      this.isOpen && this.#theme
        ? (
          <MenuContext.Provider value={this.#menus()}>
            <Pages pages={this.#pages} ending={this.#scene?.ending} />
          </MenuContext.Provider>
        )
        : undefined,
    );
  }

  get #dialogs(): Scene["panels"][string][] {
    return Object.values(this.#scene?.panels ?? {}).filter(({ place }) => place === "dialog")
      .sort((a, b) => a.order - b.order);
  }

  /** Of a game that has just been opened. One saved during its last words has its ending to come. */
  get #hasPlayedOn(): boolean {
    return Boolean(this.#scene?.ending?.playOn) && this.#dialogs.length === 0;
  }

  /** The game's last words come first. */
  get #isEndingDue(): boolean {
    if (this.#condition?.replay) return false;
    return Boolean(this.#scene?.ending) && !this.#endingSeen && this.#dialogs.length === 0;
  }

  #go(pages: Page[], report?: Menus["report"]): void {
    const { input, hold } = this.#services;
    this.#pages = pages.length === 0 && this.#isEndingDue ? ["ending"] : pages;
    this.#report = report;
    if (pages.length < 2) this.#skipsPause = false;
    if (this.isOpen) input.releaseAll();
    if (this.#hasMet) hold(this.isOpen);
    this.render();
  }

  #back(): void {
    const [base, above] = this.#pages;
    if (this.#skipsPause && this.#pages.length === 2) this.#resume();
    else if (above) this.#go(this.#pages.slice(0, -1));
    else if (
      base === "pause" || base === "match" || (base === "ending" && this.#scene?.ending?.playOn)
    ) this.#resume();
  }

  #resume(): void {
    if (this.#pages[0] === "ending") this.#endingSeen = Boolean(this.#scene?.ending);
    this.#go([]);
  }

  async #attempt(work: () => Promise<unknown>): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.#report = await work().then(
      (text) => typeof text === "string" ? { text, failed: false } : undefined,
      (error) => ({ text: noticeOfError(error)?.text ?? "There is no connection.", failed: true }),
    );
    this.#isBusy = false;
    this.#revision++;
    this.render();
  }

  #menus(): Menus {
    const { request, send, input, setVolumes } = this.#services;
    return {
      request,
      send,
      input,
      gameTitle: this.#scene?.title ?? "",
      theme: this.#theme!,
      condition: this.#condition,
      isAuthor: this.#condition?.role === "author",
      base: this.#pages[0],
      report: this.#report,
      revision: this.#revision,
      sections: this.#sections,
      volumes: this.#volumes,
      setVolumes: (volumes) => {
        remember("volumes", this.#volumes = volumes);
        setVolumes(volumes);
        this.render();
      },
      rebind: (choices) => {
        if (this.#condition) remember(`keys.${this.#condition.game}`, choices);
        input.choose(choices);
      },
      open: (page) => this.#go([...this.#pages, page]),
      back: () => this.#back(),
      resume: () => this.#resume(),
      arrive: () => {
        this.#endingSeen = this.#hasPlayedOn;
        input.centre();
        this.#go([]);
      },
      attempt: (work) => this.#attempt(work),
    };
  }
}
