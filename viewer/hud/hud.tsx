import { render, type VNode } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Panel } from "../../engine/scene/panel.ts";
import type { Control, Scene } from "../../engine/scene/scene.ts";
import type { Device } from "../input/key_names.ts";
import type { LinkState } from "../link/link.ts";
import { Connection, Obstacle } from "./connection.tsx";
import { Help } from "./help.tsx";
import { Dialog, PanelView } from "./panels.tsx";
import { type HudServices, Services } from "./services.ts";
import type { Toast } from "./toasts.ts";

interface Shown {
  state: LinkState;
  panels: Scene["panels"];
  controls: Record<string, Control>;
  device: Device;
  toasts: Toast[];
  /** On-screen controls. */
  touch?: VNode;
  /** A menu, which covers the game and its dialogs. */
  shell?: VNode;
  tools?: VNode;
  banners?: VNode;
}

/** Everything that lies over the stage. */
export class Hud {
  #element: HTMLElement;
  #services: HudServices;
  #shown: Shown = { state: "connecting", panels: {}, controls: {}, device: "keyboard", toasts: [] };

  constructor(element: HTMLElement, services: HudServices) {
    this.#element = element;
    this.#services = services;
    // A clicked button would take the focus, and with it Space and Enter, from the game or dialog.
    element.addEventListener("mousedown", (event) => {
      if (
        !(event.target as Element).closest(
          ".dialog [data-stop]:enabled, .obstacle, select, .lines, .shell :is(button, label, input, textarea)",
        )
      ) {
        event.preventDefault();
      }
    });
    this.#render();
  }

  get hasDialog(): boolean {
    return Object.values(this.#shown.panels).some((panel) => panel.place === "dialog");
  }

  show(changes: Partial<Shown>): void {
    const keys = Object.keys(changes) as (keyof Shown)[];
    if (keys.every((key) => changes[key] === this.#shown[key])) return;
    this.#shown = { ...this.#shown, ...changes };
    this.#render();
  }

  #render(): void {
    render(
      <Services.Provider value={this.#services}>
        <Layout {...this.#shown} />
      </Services.Provider>,
      this.#element,
    );
  }
}

export function showObstacle(element: HTMLElement, title: string, text: string): void {
  render(<Obstacle title={title}>{text}</Obstacle>, element);
}

function Layout(shown: Shown): VNode {
  const { state, panels, controls, device, toasts, tools, banners, touch, shell } = shown;
  const { dismiss, setHidden } = useContext(Services);
  const top = useRef<HTMLDivElement>(null);
  const bottom = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const edges = [top.current!, bottom.current!];
    // The most that the lower panels have taken, so that a prompt does not move the touch controls.
    let most = { floor: 0, height: 0 };
    const observer = new ResizeObserver(() => {
      const [above, below] = edges.map((edge) => edge.getBoundingClientRect());
      const floor = top.current!.parentElement!.clientHeight;
      setHidden([above.height && above.bottom, below.height && floor - below.top]);
      const { offsetHeight, parentElement } = bottom.current!.parentElement!;
      most = { floor, height: Math.max(offsetHeight, most.floor === floor ? most.height : 0) };
      parentElement!.style.setProperty("--lower", `${most.height}px`);
    });
    for (const edge of edges) observer.observe(edge);
    return () => observer.disconnect();
  }, []);

  const at = (place: Panel["place"]) =>
    Object.entries(panels).sort(([, a], [, b]) => a.order - b.order).filter(([, p]) =>
      p.place === place
    );
  const dock = (place: Panel["place"]) => (
    <div class={`dock ${place}`} ref={place === "bottom" ? bottom : undefined}>
      {at(place).map(([name, panel]) => <PanelView key={name} name={name} panel={panel} />)}
    </div>
  );
  const dialogs = at("dialog");
  const isCovered = dialogs.length > 0 || shell !== undefined || state === "refused";

  return (
    <>
      <div class="edge upper" ref={top} inert={isCovered}>
        {dock("top-left")}
        {dock("top")}
        {dock("top-right")}
      </div>
      <div class="edge lower" inert={isCovered}>
        <Help controls={controls} device={device} tools={tools} />
        {dock("bottom")}
        {dock("bottom-right")}
      </div>
      {!isCovered && touch}
      {dialogs.map(([name, panel], index) => (
        <Dialog
          key={name}
          name={name}
          panel={panel}
          isOnTop={!shell && index === dialogs.length - 1}
        />
      ))}
      {shell}
      <div class="toasts" aria-live="polite">
        {toasts.map(({ key, kind, heading, text }) => (
          <p
            key={key}
            class="toast"
            data-kind={kind}
            role="status"
            onClick={() => dismiss(key)}
          >
            {heading && <strong>{heading}</strong>} {text}
          </p>
        ))}
      </div>
      {banners}
      <Connection state={state} />
    </>
  );
}
