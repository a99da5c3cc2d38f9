import type { VNode } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Panel } from "../../engine/scene/panel.ts";
import { PanelView } from "./panels.tsx";
import { Services } from "./services.ts";

interface Props {
  at(place: Panel["place"]): [name: string, panel: Panel][];
  isCovered: boolean;
  hasTouch: boolean;
  help: VNode;
}

/** CSS pixels that the on-screen controls take above the lower panels, right across an upright screen. */
const THUMBS = 128;

/** The panels along the stage's top and bottom. */
export function Edges({ at, isCovered, hasTouch, help }: Props): VNode {
  const { setHidden } = useContext(Services);
  const top = useRef<HTMLDivElement>(null);
  const bottom = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const edges = [top.current!, bottom.current!];
    // The most that the lower panels have taken, so that a prompt does not move the touch controls.
    let most = { floor: 0, height: 0 };
    const observer = new ResizeObserver(() => {
      const [above, below] = edges.map((edge) => edge.getBoundingClientRect());
      const floor = top.current!.parentElement!.clientHeight;
      const { offsetHeight, parentElement } = bottom.current!.parentElement!;
      most = { floor, height: Math.max(offsetHeight, most.floor === floor ? most.height : 0) };
      parentElement!.style.setProperty("--lower", `${most.height}px`);
      const thumbs = hasTouch && parentElement!.clientWidth < floor ? most.height + THUMBS : 0;
      setHidden([above.height && above.bottom, thumbs || (below.height && floor - below.top)]);
    });
    for (const edge of edges) observer.observe(edge);
    return () => observer.disconnect();
  }, [hasTouch]);

  const dock = (place: Panel["place"]) => (
    <div class={`dock ${place}`} ref={place === "bottom" ? bottom : undefined}>
      {at(place).map(([name, panel]) => <PanelView key={name} name={name} panel={panel} />)}
    </div>
  );
  return (
    <>
      <div class="edge upper" ref={top} inert={isCovered}>
        {dock("top-left")}
        {dock("top")}
        {dock("top-right")}
      </div>
      <div class="edge lower" inert={isCovered}>
        {help}
        {dock("bottom")}
        {dock("bottom-right")}
      </div>
    </>
  );
}
