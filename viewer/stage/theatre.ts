import type { Scene } from "../../engine/scene/scene.ts";
import type { Gallery } from "../art/gallery.ts";
import { Painter } from "./painter.ts";
import { StageView } from "./stage_view.ts";

/** Sets up the stage when a scene first needs it, so that a game of pages has no canvas. */
export class Theatre {
  stage: StageView | undefined;
  /** Settles once the latest scene can be seen. */
  ready: Promise<void> = Promise.resolve();
  onSubject: StageView["onSubject"];
  #painter: Painter | undefined;
  #isAsked = false;
  #scene: Scene | undefined;
  #hidden: [number, number] = [0, 0];

  constructor(
    private element: HTMLElement,
    private gallery: Gallery,
    private onError: (error: unknown) => void,
  ) {}

  set hidden(hidden: [number, number]) {
    this.#hidden = hidden;
    if (this.stage) this.stage.hidden = hidden;
  }

  show(scene: Scene, fresh: boolean): void {
    const hasPage = Object.values(scene.panels).some(({ place }) => place === "page");
    this.#scene = hasPage ? undefined : scene;
    this.element.hidden = hasPage;
    if (hasPage) this.stage?.rest();
    else if (this.stage) this.stage.show(scene, fresh);
    else if (!this.#isAsked) this.ready = this.#build().catch(this.onError);
  }

  forgetPictures(): void {
    this.#painter?.forgetPictures();
  }

  async #build(): Promise<void> {
    this.#isAsked = true;
    this.#painter = await Painter.create();
    this.stage = new StageView(this.element, this.#painter, this.gallery);
    this.stage.hidden = this.#hidden;
    this.stage.onSubject = this.onSubject;
    if (this.#scene) this.stage.show(this.#scene, true);
  }
}
