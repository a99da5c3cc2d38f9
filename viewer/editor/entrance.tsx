import { render } from "preact";
import type { Scene } from "../../engine/scene/scene.ts";
import type { Gallery } from "../art/gallery.ts";
import type { Request } from "../link/link.ts";
import { Editor } from "./editor.tsx";
import { Workshop, WorkshopContext } from "./workshop.ts";

export interface EntranceServices {
  request: Request;
  gallery: Gallery;
  scene(): Scene;
  /** The editor has opened or closed. */
  onEditing(isOpen: boolean): void;
}

/** Opens and closes the editor. */
export class Entrance {
  readonly #element = document.createElement("div");
  readonly #workshop: Workshop;
  /** As it was when the editor opened. */
  #scene: Scene | undefined;

  constructor(private services: EntranceServices) {
    this.#workshop = new Workshop(services.request, services.gallery, () => this.#render());
    document.body.append(this.#element);
  }

  open = (): void => {
    this.#scene = this.services.scene();
    this.#workshop.say(undefined);
    this.services.onEditing(true);
  };

  close = (): void => {
    if (!this.#scene) return;
    this.#scene = undefined;
    this.#render();
    this.services.onEditing(false);
  };

  refresh(): void {
    this.#workshop.refresh();
  }

  #render(): void {
    const workshop = this.#workshop;
    render(
      this.#scene && (
        <WorkshopContext.Provider value={workshop}>
          <Editor scene={this.#scene} onClose={this.close} />
        </WorkshopContext.Provider>
      ),
      this.#element,
    );
  }
}
