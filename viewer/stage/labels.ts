import type { Mark } from "../../engine/scene/marks.ts";
import type { Label } from "./compose.ts";
import type { Point } from "./glide.ts";

function dress(element: HTMLElement, { bar, tone = "plain", rise }: Mark): void {
  const classes = `sprite-mark${bar === undefined ? "" : " gauge"}${rise ? " rise" : ""}`;
  if (element.className !== classes) element.className = classes;
  if (element.dataset.tone !== tone) element.dataset.tone = tone;
  if (bar !== undefined) element.style.setProperty("--fill", `${bar * 100}%`);
}

/** Sprites' labels and marks, kept in the DOM so that they are sharp at any scale and can be read out. */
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
      if (label.mark) dress(element, label.mark);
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
