/** A typed game as lines in and lines out, whatever the terminal. */
import type { Log } from "../engine/scene/panel.ts";
import { Caller, CallError } from "../rpc/caller.ts";
import type { Host } from "../rpc/host.ts";
import type { Narrated } from "../rpc/narrator/lane.ts";

export type Line = Log["lines"][number];

type Request = { wish: "save" | "restore" | "restart" | "quit"; slot?: string };

/** Where `save` and `restore` go when they are given no name. */
const SLOT = "saved";

export class TextGame {
  readonly #caller: Caller;
  #request: Request | undefined;
  /** Gathers them while a line is being answered. */
  #replies: Line[] | undefined;

  /** `beforeRestart` may keep the game that is about to be left. */
  constructor(
    private host: Host,
    private show: (line: Line) => void,
    private beforeRestart = (): void => {},
  ) {
    const access = { role: "author", actor: host.engine.bundle.game.actors[0] } as const;
    this.#caller = new Caller(host, access, new AbortController().signal);
    host.worlds.main.subscribe((events) => {
      for (const { type, data, actor } of events) {
        if (actor !== access.actor) continue;
        if (type === "transcriptLine" && this.#replies) this.#replies.push(data as Line);
        else if (type === "transcriptLine") show(data as Line);
        if (type === "playerRequest") this.#request = data as Request;
      }
    });
  }

  /** Tells where things stand: the whole of a new game's opening, or the room of an old one. */
  begin(isNew: boolean): void {
    const world = this.host.worlds.main;
    if (isNew) world.call("transcript.read").lines.forEach((line) => this.show(line));
    else {
      const { room, description } = world.call("story.view");
      this.show({ text: room, tone: "strong" });
      this.show({ text: description });
    }
    this.#offerChoices();
  }

  /** Plays one line, after which a second of the game's time passes. False if it was `quit`. */
  async play(text: string): Promise<boolean> {
    try {
      await this.#say(text);
      const request = this.#request;
      this.#request = undefined;
      if (request) return await this.#grant(request);
      this.host.worlds.main.step(this.host.engine.bundle.game.tickRate);
      this.#offerChoices();
    } catch (error) {
      if (!(error instanceof CallError)) throw error;
      this.#note(error.message);
    }
    return true;
  }

  /** The narrator's part is no line of the transcript, and goes before those that it causes. */
  async #say(text: string): Promise<void> {
    const replies = this.#replies = [] as Line[];
    try {
      const { narrator } = await this.#caller.call<Narrated>("parser.say", { text });
      if (!narrator) return;
      this.show({ text, tone: "typed" });
      this.#note(narrator.said ?? `(${narrator.chose})`);
    } finally {
      this.#replies = undefined;
      for (const line of replies) this.show(line);
    }
  }

  async #grant({ wish, slot = SLOT }: Request): Promise<boolean> {
    const world = this.host.worlds.main;
    if (wish === "save") {
      await this.#caller.call("save.write", { slot });
      this.#note(`Saved as "${slot}".`);
    } else if (wish === "restore") {
      const loaded = await this.#caller.call<{ differences: string[] }>("save.load", { slot });
      this.#note(`Restored "${slot}".`);
      for (const difference of loaded.differences) this.#note(`Since it was saved, ${difference}.`);
      this.begin(false);
    } else if (wish === "restart") {
      this.beforeRestart();
      await this.#caller.call("world.reset", { seed: world.seed });
    }
    return wish !== "quit";
  }

  #offerChoices(): void {
    this.host.worlds.main.call("parser.choices")
      .forEach((choice, i) => this.show({ text: `${i + 1}. ${choice}` }));
  }

  #note(text: string): void {
    this.show({ text, tone: "aside" });
  }
}
