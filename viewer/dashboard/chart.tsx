import type { VNode } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type uPlot from "uplot";
import type { Chart } from "../../engine/scene/dashboard.ts";
import { BesideContext } from "./beside.ts";
import { short } from "./numbers.ts";
import { dataOf, isTimed, momentOf, plotIn } from "./plotting.ts";

const COLORS = [
  "var(--accent)",
  "light-dark(#c2570c, #f5b26b)",
  "var(--good)",
  "light-dark(#8040c0, #c9a5f0)",
  "var(--bad)",
  "var(--ink)",
];
const MOVES: Record<string, number | undefined> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};

/** The legend has each line's latest value, or the one under the pointer or the arrow keys. */
export function ChartView({ chart }: { chart: Chart }): VNode {
  const { label, series, prefix, suffix, period } = chart;
  const { histories = {} } = useContext(BesideContext);
  const figure = useRef<HTMLElement>(null);
  const plot = useRef<uPlot | undefined>(undefined);
  const [cursor, setCursor] = useState<number>();
  const shape = JSON.stringify([series.length, isTimed(chart), prefix, suffix, period]);
  const data = useMemo(() => dataOf(chart, histories), [
    JSON.stringify(series),
    series.some(({ history }) => history) && histories,
  ]);

  useLayoutEffect(() => {
    const area = figure.current!.querySelector<HTMLElement>(".chart-area")!;
    const swatches = [...figure.current!.querySelectorAll(".chart-legend i")];
    const made = plot.current = plotIn(area, chart, swatches, setCursor);
    const sizes = new ResizeObserver(() =>
      made.setSize({ width: area.clientWidth, height: area.clientHeight })
    );
    sizes.observe(area);
    const themes = new MutationObserver(() => made.redraw());
    themes.observe(document.documentElement, { attributeFilter: ["style"] });
    return () => {
      sizes.disconnect();
      themes.disconnect();
      made.destroy();
    };
  }, [shape]);
  useLayoutEffect(() => plot.current!.setData(data), [shape, data]);

  const [times] = data;
  const at = cursor !== undefined && cursor < times.length ? cursor : undefined;
  function point(index: number | undefined): void {
    const left = index === undefined ? -10 : plot.current!.valToPos(times[index], "x");
    plot.current!.setCursor({ left, top: 0 });
    // Samples may lie closer together than pixels.
    setCursor(index);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const move = MOVES[event.key];
    if (move === undefined || times.length === 0) return;
    event.preventDefault();
    point(Math.min(Math.max((at ?? times.length) + move, 0), times.length - 1));
  }

  return (
    <figure class="chart" ref={figure}>
      <figcaption>{label}</figcaption>
      <div
        class="chart-area"
        role="img"
        aria-label={label}
        tabIndex={0}
        data-empty={times.length === 0 ? "No samples yet" : undefined}
        onKeyDown={onKeyDown}
        onBlur={() => point(undefined)}
      />
      <ul class="chart-legend" aria-live={at === undefined ? "off" : "polite"}>
        {series.map(({ label }, index) => {
          const values = data[index + 1] as (number | null | undefined)[];
          const value = at === undefined ? values.findLast(Number.isFinite) : values[at];
          return (
            <li key={index}>
              <i style={{ background: COLORS[index % COLORS.length] }} />
              {label} {typeof value === "number" && <b>{short(value, chart)}</b>}
            </li>
          );
        })}
        {at !== undefined && <li class="chart-moment">{momentOf(chart, times[at])}</li>}
      </ul>
    </figure>
  );
}
