/** What a host that has a hub puts in the place of a `ranked` widget. */
import { duration, figure } from "../../engine/scene/figures.ts";
import type { Widget } from "../../engine/scene/panel.ts";
import type { Scene } from "../../engine/scene/scene.ts";
import type { Board } from "./api.ts";
import type { Ranked } from "./ranked.ts";

const VOID = "This run can no longer be ranked: it was loaded under other files or mods, or has " +
  "outgrown its log. An earlier save may still count.";

export function withRanked(scene: Scene, ranked: Ranked): Scene {
  const filled = <T extends { children: Widget[] }>(parent: T): T => ({
    ...parent,
    children: parent.children.flatMap((widget) => {
      if (widget.type === "ranked") return rankedWidgets(ranked, widget.boards ?? false);
      return "children" in widget ? filled(widget) : widget;
    }),
  });
  const panels = Object.entries(scene.panels).map(([key, panel]) => [key, filled(panel)]);
  return { ...scene, panels: Object.fromEntries(panels) };
}

function rankedWidgets(ranked: Ranked, withBoards: boolean): Widget[] {
  ranked.freshen();
  const { run, news, account, boards, isBusy, isPlayed } = ranked;
  const button = (label: string, method: string, primary: boolean): Widget => (
    { type: "button", label, primary, disabled: isBusy, call: { method, params: {} } }
  );
  const buttons = [
    ...run && isPlayed
      ? [button(isBusy ? "Asking the hub…" : "Submit this run", "score.submit", true)]
      : [],
    ...run && !isPlayed ? [] : [button("Start a ranked run", "score.rank", !run && isPlayed)],
    ...run ? [button("Give up this run", "score.unrank", false)] : [],
  ];
  const note = run
    ? `This is a ranked run${account ? ` for ${account.name}` : ""}. It is submitted when the ` +
      "game ends, and the hub checks it by playing it again."
    : "A ranked run is a new game from a seed that the hub chooses." +
      (isPlayed ? " This game is kept in a save." : "");
  return [
    {
      type: "card",
      title: "Ranked play",
      symbol: "globe",
      note,
      children: [
        ...ranked.isVoid ? [{ type: "callout" as const, tone: "bad" as const, text: VOID }] : [],
        ...news ? [{ type: "callout" as const, ...news }] : [],
        ...buttons.length > 0 ? [{ type: "row" as const, children: buttons }] : [],
      ],
    },
    ...withBoards ? boards.map((board) => boardCard(board, account?.id)) : [],
  ];
}

function boardCard(board: Board, own: string | undefined): Widget {
  const sorted = (text: string, sort: number): Widget => ({ type: "text", text, sort });
  return {
    type: "card",
    title: board.label,
    symbol: "trophy",
    children: [{
      type: "table",
      label: board.label,
      note: "Nobody has a place here yet.",
      columns: [
        { label: "Rank" },
        { label: "Player" },
        { label: "Score", align: "end" },
        { label: "Time", align: "end" },
      ],
      rows: board.entries.map(({ rank, player, name, note, score, seconds }) => ({
        key: player,
        selected: player === own,
        cells: [
          sorted(`${rank}`, rank),
          { type: "text", text: name, note },
          sorted(figure(score, board), score),
          sorted(duration(seconds), seconds),
        ],
      })),
    }],
  };
}
