import type { Label } from "./compose.ts";
import type { Point } from "./glide.ts";

/** Sprites' labels, kept in the DOM so that they are sharp at any scale and can be read out. */
export class Labels {
  #parent: HTMLElement;
  #elements = new Map<string, HTMLElement>();

  constructor(parent: HTMLElement) {
    this.#parent = parent;
  }

  show(labels: Label[], toPage: (point: Point) => Point): void {
    const leftOver = this.#elements;
    this.#elements = new Map();
    for (const label of labels) {
      const element = leftOver.get(label.key) ?? this.#create();
      leftOver.delete(label.key);
      this.#elements.set(label.key, element);
      if (element.textContent !== label.text) element.textContent = label.text;
      const { x, y } = toPage(label);
      element.style.translate = `${x}px ${y}px`;
    }
    for (const element of leftOver.values()) element.remove();
  }

  #create(): HTMLElement {
    const element = document.createElement("span");
    element.className = "sprite-label";
    return this.#parent.appendChild(element);
  }
}
