import type { VNode } from "preact";
import type { Widget } from "../../engine/scene/panel.ts";
import { plot } from "./plot.ts";

const COLORS = [
  "var(--accent)",
  "var(--good)",
  "var(--bad)",
  "light-dark(#8040c0, #c9a5f0)",
  "light-dark(#0b7f8c, #7cc7e8)",
  "var(--ink)",
];
const short = new Intl.NumberFormat(undefined, {
  notation: "compact",
  maximumSignificantDigits: 3,
});

export function Chart({ label, series }: Extract<Widget, { type: "chart" }>): VNode {
  const { low, high, paths } = plot(series.map(({ values = [] }) => values));
  const colorOf = (index: number) => COLORS[index % COLORS.length];
  return (
    <figure class="chart">
      <figcaption>{label}</figcaption>
      <div class="chart-axis" aria-hidden="true">
        <span>{short.format(high)}</span>
        <span>{short.format(low)}</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
        <path class="chart-grid" d="M0,0H100M0,50H100M0,100H100" />
        {paths.map((path, index) => (
          <path
            key={index}
            d={path}
            style={{ stroke: colorOf(index) }}
          />
        ))}
      </svg>
      <ul class="chart-legend">
        {series.map(({ label, values = [] }, index) => (
          <li key={index}>
            <i style={{ background: colorOf(index) }} />
            {label} {values.length > 0 && <b>{short.format(values.at(-1)!)}</b>}
          </li>
        ))}
      </ul>
    </figure>
  );
}
