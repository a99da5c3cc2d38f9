/** The widgets that only show something. */
import type { VNode } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Scores, Stat, Table } from "../../engine/scene/dashboard.ts";
import type { Widget } from "../../engine/scene/panel.ts";
import { plot } from "../hud/plot.ts";
import { BesideContext, useWords } from "./beside.ts";
import { elapsed, short } from "./numbers.ts";
import { columnsOf } from "./plotting.ts";
import { TableView } from "./table.tsx";

/** How many of a history's latest samples a stat draws. */
const SPARK = 60;

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

export function StatView({ stat }: { stat: Stat }): VNode {
  const { label, text, note, trend, tone = "muted", history } = stat;
  const samples = useContext(BesideContext).histories?.[history ?? ""];
  const line = useMemo(() => {
    const values = columnsOf(samples)[1].slice(-SPARK);
    return values.length > 1 ? plot([values]).paths[0] : undefined;
  }, [samples]);
  return (
    <div class="stat" role="group" aria-label={label}>
      <span class="stat-label">{label}</span>
      <b>{text}</b>
      {(note || trend) && (
        <small data-tone={tone}>
          {trend && <span role="img" aria-label={trend}>{trend === "up" ? "▲" : "▼"}</span>}
          {note}
        </small>
      )}
      {line && (
        <svg class="spark" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path d={line} />
        </svg>
      )}
    </div>
  );
}

export function ScoresView({ widget, id }: { widget: Scores; id: string }): VNode {
  const { scores = [] } = useContext(BesideContext);
  const say = useWords();
  const ranked = (text: string, sort: number): Widget => ({ type: "text", text, sort });
  const table: Table = {
    type: "table",
    label: widget.label,
    note: say("No scores yet. Finish a game to enter one."),
    columns: [
      { label: say("Rank") },
      { label: say("Name") },
      { label: say("Score"), align: "end" },
      { label: say("Result") },
      { label: say("Time"), align: "end" },
      { label: say("Date"), align: "end" },
    ],
    rows: scores.map(({ name, note, score, outcome, verified, seconds, date }, i) => ({
      key: i,
      cells: [
        ranked(`${i + 1}`, i),
        { type: "text", text: name, note },
        ranked(short(score, widget), score),
        {
          type: "badge",
          text: say(outcome ? (outcome === "won" ? "Won" : "Lost") : "Unfinished") +
            (verified ? `, ${say("verified")}` : ""),
          tone: outcome && (outcome === "won" ? "good" : "bad"),
        },
        ranked(elapsed(seconds), seconds),
        ranked(dates.format(date), date),
      ],
    })),
  };
  return <TableView table={table} id={id} />;
}
