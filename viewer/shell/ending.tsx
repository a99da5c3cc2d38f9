import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Ending } from "../../engine/scene/theme.ts";
import { Artwork } from "./artwork.tsx";
import { Choice, Report } from "./frame.tsx";
import { askNewGame } from "./save_actions.ts";
import { MenuContext } from "./services.ts";

export function EndingPage({ ending }: { ending: Ending }): VNode {
  const menus = useContext(MenuContext);
  const { theme: { credits }, isAuthor, send, open, resume } = menus;
  const { outcome, title, text, art, score } = ending;
  // Once a match is over it takes no more commands.
  const isOver = Boolean(menus.condition?.match?.result);
  const { playOn, again, choices } = isOver
    ? { playOn: false, again: undefined, choices: [] }
    : ending;
  return (
    <div
      class="panel dialog ending"
      data-outcome={outcome}
      role="dialog"
      aria-modal="true"
      aria-label={title}
    >
      <div class="panel-body column prose" tabIndex={0}>
        <Artwork sprites={art} />
        <h1>{title}</h1>
        {text && <p>{text}</p>}
        {score && <p data-tone="strong">{score.label}: {score.value.toLocaleString()}</p>}
        {outcome === "won" && credits.length > 0 && (
          <div class="credits" data-tone="muted">
            {credits.map(({ text }, i) => <p key={i}>{text}</p>)}
          </div>
        )}
      </div>
      <footer class="row">
        {choices.map((choice) => (
          <Choice
            key={choice.label}
            label={choice.label}
            onClick={() => send(choice)}
          />
        ))}
        {isOver && <Choice label="Results" onClick={() => open("match")} />}
        {playOn && <Choice label="Play on" onClick={resume} />}
        {!playOn && !again && !isAuthor && <Choice label="Look on" onClick={resume} />}
        {again && <Choice label="Play again" onClick={() => send(again)} />}
        {isAuthor && !again && <Choice label="New game" onClick={() => askNewGame(menus)} />}
        {isAuthor && !playOn && <Choice label="Load" onClick={() => open("saves")} />}
      </footer>
      <Report />
    </div>
  );
}
