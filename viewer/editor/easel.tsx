import type { VNode } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../stage/glide.ts";
import { paint, type Sheet } from "./sheet.ts";
import { useShortcuts } from "./shortcuts.ts";
import { WorkshopContext } from "./workshop.ts";

/** A press of the pointer, and the cells that it has been over since. */
export interface Drag {
  points: Point[];
  /** It is the other button. */
  isOther: boolean;
}

interface Props {
  /** In cells. */
  width: number;
  height: number;
  /** Pixels of art along a cell's side. */
  cell?: number;
  aspect?: number;
  draw(sheet: Sheet): void;
  onDrag(drag: Drag): void;
  onDrop(drag: Drag): void;
  onHover?(point: Point): void;
}

const ZOOMS = [
  1 / 16,
  1 / 8,
  1 / 4,
  1 / 2,
  1,
  1.5,
  2,
  2.5,
  3,
  4,
  5,
  6,
  8,
  10,
  12,
  16,
  20,
  24,
  32,
  48,
];
/** Tiles are drawn one by one, so a large map is never shown smaller than this many pixels each. */
const LEAST_TILE = 6;
const MARGIN = 4;

/** A canvas that zooms and pans, and reports drags in cells. */
export function Easel(props: Props): VNode {
  const { width, height, cell = 1, aspect = 1 } = props;
  const { gallery } = useContext(WorkshopContext);
  const canvas = useRef<HTMLCanvasElement>(null);
  const hand = useRef<{ drag?: Drag; pans?: boolean; isSpaceDown?: boolean }>({}).current;
  const [size, setSize] = useState({ width: 1, height: 1 });
  const [chosen, setView] = useState<Point & { zoom: number }>();
  const [hover, setHover] = useState<Point>();
  const [, redraw] = useState({});

  const [across, down] = [width * cell * aspect, height * cell];
  const room = Math.min((size.width - MARGIN) / across, (size.height - MARGIN) / down);
  const zooms = ZOOMS.filter((it) => cell === 1 || it * cell >= LEAST_TILE);
  const fits = zooms.findLast((it) => it <= room) ?? zooms[0];
  const view = chosen ??
    { zoom: fits, x: size.width - across * fits >> 1, y: size.height - down * fits >> 1 };
  const unit = { x: view.zoom * cell * aspect, y: view.zoom * cell };

  function zoomBy(step: number, about = { x: size.width / 2, y: size.height / 2 }): void {
    const zoom = zooms[zooms.indexOf(view.zoom) + step] ?? view.zoom;
    const along = (axis: "x" | "y"): number =>
      Math.round(about[axis] - (about[axis] - view[axis]) * zoom / view.zoom);
    setView({ zoom, x: along("x"), y: along("y") });
  }

  useShortcuts({
    "+": () => zoomBy(1),
    "=": () => zoomBy(1),
    "-": () => zoomBy(-1),
    "0": () => setView(undefined),
    " ": () => hand.isSpaceDown = true,
  });
  useEffect(() => gallery.watch(() => redraw({})), []);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize(contentRect));
    observer.observe(canvas.current!.parentElement!);
    const release = (): unknown => hand.isSpaceDown = false;
    addEventListener("keyup", release, true);
    return () => (observer.disconnect(), removeEventListener("keyup", release, true));
  }, []);
  useLayoutEffect(() => {
    const element = canvas.current!;
    [element.width, element.height] = [size.width, size.height].map((it) => it * devicePixelRatio);
    const context = element.getContext("2d", { willReadFrequently: true })!;
    paint(context, props, view, unit, size, hover);
  });

  function cellAt({ offsetX, offsetY }: MouseEvent): Point {
    return {
      x: Math.floor((offsetX - view.x) / unit.x),
      y: Math.floor((offsetY - view.y) / unit.y),
    };
  }

  function press(event: PointerEvent): void {
    canvas.current!.setPointerCapture(event.pointerId);
    hand.pans = event.button === 1 || hand.isSpaceDown;
    if (!hand.pans) {
      props.onDrag(hand.drag = { points: [cellAt(event)], isOther: event.button === 2 });
    }
  }

  function move(event: PointerEvent): void {
    if (hand.pans) {
      return setView({ ...view, x: view.x + event.movementX, y: view.y + event.movementY });
    }
    const [point, last] = [cellAt(event), hand.drag?.points.at(-1) ?? hover];
    if (point.x === last?.x && point.y === last.y) return;
    setHover(point);
    if (hand.drag) props.onDrag(hand.drag = { ...hand.drag, points: [...hand.drag.points, point] });
    else props.onHover?.(point);
  }

  function release(): void {
    const { drag } = hand;
    hand.drag = hand.pans = undefined;
    if (drag) props.onDrop(drag);
  }

  function turn(event: WheelEvent): void {
    event.preventDefault();
    const { deltaX, deltaY, offsetX: x, offsetY: y } = event;
    if (event.ctrlKey || event.metaKey) zoomBy(-Math.sign(deltaY), { x, y });
    else setView({ ...view, x: Math.round(view.x - deltaX), y: Math.round(view.y - deltaY) });
  }

  return (
    <div class="easel">
      <canvas
        ref={canvas}
        aria-label="Canvas"
        data-view={size.width > 1 ? [view.x, view.y, unit.x, unit.y].join() : undefined}
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={release}
        onPointerCancel={release}
        onPointerLeave={() => setHover(undefined)}
        onWheel={turn}
        onContextMenu={(event) => event.preventDefault()}
      />
      <div class="zoom">
        <output>{hover && `${hover.x}, ${hover.y}`}</output>
        <button type="button" title="Zoom out (-)" onClick={() => zoomBy(-1)}>−</button>
        <button type="button" title="Fit (0)" onClick={() => setView(undefined)}>
          {Math.round(view.zoom * 100)}%
        </button>
        <button type="button" title="Zoom in (+)" onClick={() => zoomBy(1)}>+</button>
      </div>
    </div>
  );
}
