import { render, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Panel } from "../../engine/scene/panel.ts";
import type { Control, Scene } from "../../engine/scene/scene.ts";
import { type Beside, BesideContext } from "../dashboard/beside.ts";
import { PageView } from "../dashboard/page.tsx";
import type { Device } from "../input/key_names.ts";
import type { LinkState } from "../link/link.ts";
import { Connection, Obstacle } from "./connection.tsx";
import { Edges } from "./edges.tsx";
import { Help } from "./help.tsx";
import { Dialog, PanelView } from "./panels.tsx";
import { type HudServices, Services } from "./services.ts";
import type { Toast } from "./toasts.ts";

interface Shown extends Beside {
  title?: string;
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

const DOCKS = ["top-left", "top", "top-right", "bottom", "bottom-right"] as const;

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
          ".app, .dialog [data-stop]:enabled, .knob, .obstacle, select, .lines, .shell :is(button, label, input, textarea)",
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
        <BesideContext.Provider value={this.#shown}>
          <Layout {...this.#shown} />
        </BesideContext.Provider>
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
  const { dismiss } = useContext(Services);
  const at = (place: Panel["place"]) =>
    Object.entries(panels).sort(([, a], [, b]) => a.order - b.order).filter(([, p]) =>
      p.place === place
    );
  const [dialogs, page] = [at("dialog"), at("page").at(-1)];
  const help = <Help controls={controls} device={device} tools={tools} onPage={Boolean(page)} />;
  const isCovered = dialogs.length > 0 || shell !== undefined || state === "refused";

  return (
    <>
      {page
        ? (
          <PageView
            name={page[0]}
            panel={page[1]}
            gameTitle={shown.title ?? ""}
            isCovered={isCovered}
            help={help}
          >
            {DOCKS.flatMap(at).map(([name, panel]) => (
              <PanelView key={name} name={name} panel={panel} />
            ))}
          </PageView>
        )
        : <Edges at={at} isCovered={isCovered} hasTouch={touch !== undefined} help={help} />}
      {!isCovered && !page && touch}
      {dialogs.map(([name, panel], index) => (
        <Dialog
          key={name}
          name={name}
          panel={panel}
          controls={controls}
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
