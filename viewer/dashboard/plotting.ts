/** A chart's lines, drawn by uPlot in the theme's colours. */
import uPlot from "uplot";
import type { Chart, Samples } from "../../engine/scene/dashboard.ts";
import { elapsed, short } from "./numbers.ts";

const DAY = 86_400;
const TIME_STEPS = [1, 5, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10_800, 21_600, 43_200]
  .concat([1, 2, 5, 10, 20, 50, 100, 500, 5000].map((days) => days * DAY));
const COUNT_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000, 20_000, 100_000];

export const isTimed = ({ series }: Chart): boolean => series.some(({ history }) => history);

/** A place along a chart's bottom, in words. */
export function momentOf(chart: Chart, at: number): string {
  if (!isTimed(chart)) return String(at);
  const { period } = chart;
  return period ? `${period.label} ${Math.ceil(at / period.seconds)}` : elapsed(at);
}

export function columnsOf(samples: Samples | undefined): [times: number[], values: number[]] {
  const flat = Object.values(samples ?? {}).flat();
  return [flat.filter((_, i) => i % 2 === 0), flat.filter((_, i) => i % 2 === 1)];
}

/** The times of all the series, and then each one's values at them. */
export function dataOf(chart: Chart, histories: Record<string, Samples>): uPlot.AlignedData {
  const tables = chart.series.map(({ history, values = [] }): uPlot.AlignedData =>
    history ? columnsOf(histories[history]) : [values.map((_, i) => i + 1), values]
  );
  return tables.length > 0 ? uPlot.join(tables) : [[]];
}

/** `swatches` are the legend's, from which the lines take their colours. */
export function plotIn(
  element: HTMLElement,
  chart: Chart,
  swatches: Element[],
  onCursor: (index: number | undefined) => void,
): uPlot {
  const style = getComputedStyle(element);
  const faint = (color: string, share: number): string =>
    `color-mix(in srgb, ${color} ${share}%, transparent)`;
  const font = `${style.fontSize} ${style.fontFamily}`;
  const axis = { font, stroke: () => style.color, ticks: { show: false }, gap: 6 };
  const em = parseFloat(style.fontSize);
  const timed = isTimed(chart);
  const unit = timed ? chart.period?.seconds : 1;
  return new uPlot(
    {
      width: element.clientWidth,
      height: element.clientHeight,
      padding: [em, (timed ? 3 : 1) * em, 0, 0],
      legend: { show: false },
      cursor: { y: false, drag: { x: false, y: false }, points: { size: 7 } },
      select: { show: false, left: 0, top: 0, width: 0, height: 0 },
      scales: {
        x: { time: false, range: (_, low, high) => [low, high > low ? high : low + (unit ?? 60)] },
      },
      hooks: { setCursor: [({ cursor }) => onCursor(cursor.idx ?? undefined)] },
      axes: [{
        ...axis,
        size: 2 * em,
        space: (timed ? 6.5 : 3) * em,
        grid: { show: false },
        incrs: unit ? COUNT_STEPS.map((count) => count * unit) : TIME_STEPS,
        values: (_, marks) => marks.map((mark) => momentOf(chart, mark)),
      }, {
        ...axis,
        space: 2.4 * em,
        size: (_, labels) =>
          em * (0.8 + 0.62 * Math.max(2, ...(labels ?? []).map((it) => it.length))),
        grid: { stroke: () => faint(style.color, 20), width: 1 },
        values: (_, marks) => marks.map((mark) => short(mark, chart)),
      }],
      series: [
        {},
        ...swatches.map((swatch): uPlot.Series => {
          const stroke = (): string => getComputedStyle(swatch).backgroundColor;
          return {
            stroke,
            fill: swatches.length === 1 ? () => faint(stroke(), 12) : undefined,
            width: 2,
            spanGaps: true,
            points: { show: ({ data }) => data[0].length === 1, fill: stroke },
          };
        }),
      ],
    },
    [[], ...swatches.map(() => [])],
    element,
  );
}
