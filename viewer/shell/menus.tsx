import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { Artwork } from "./artwork.tsx";
import { Choice, Frame, Report } from "./frame.tsx";
import { Leave } from "./home.tsx";
import { askNewGame, exportSave } from "./save_actions.ts";
import { MenuContext, type Question } from "./services.ts";
import { howFar, useSurvey } from "./survey.ts";

export function TitlePage(): VNode {
  const menus = useContext(MenuContext);
  const { gameTitle, theme: { art, tagline }, isAuthor, open, resume, arrive } = menus;
  const survey = useSurvey();
  return (
    <div class="title-screen" role="dialog" aria-modal="true" aria-label={gameTitle}>
      <div class="masthead">
        <Artwork sprites={art} />
        <h1>{gameTitle}</h1>
        {tagline && <p>{tagline.text}</p>}
      </div>
      {survey !== undefined && (
        <div class="panel dialog">
          <div class="panel-body column">
            {!survey && <Choice label="Play" onClick={resume} />}
            {survey?.world.played && (
              <Choice label="Continue" note={howFar(survey.world)} onClick={arrive} />
            )}
            {survey && <Choice label="New game" onClick={() => askNewGame(menus)} />}
            {isAuthor && <Choice label="Load" onClick={() => open("saves")} />}
            <Choice label="Settings" onClick={() => open("settings")} />
            <Leave />
          </div>
          <Report />
        </div>
      )}
    </div>
  );
}

export function PausePage(): VNode {
  const menus = useContext(MenuContext);
  const { condition, isAuthor, open, resume, attempt } = menus;
  const { match, replay } = condition ?? {};
  const isStill = condition && (!condition.shared || condition.held || condition.paused);
  return (
    <Frame title={isStill ? "Paused" : "Menu"}>
      <Choice label="Resume" onClick={resume} />
      {(match || replay) && (
        <Choice
          label={match ? "Players" : "Replay"}
          onClick={() => open("match")}
        />
      )}
      {match && (
        <Choice
          label="Export this game"
          note="A save, to play on from alone"
          onClick={() => attempt(() => exportSave(menus))}
        />
      )}
      {isAuthor && <Choice label="Save and load" onClick={() => open("saves")} />}
      <Choice label="Settings" onClick={() => open("settings")} />
      {isAuthor && <Choice label="New game" onClick={() => askNewGame(menus)} />}
      <Leave note={match && match.phase !== "over" ? "The match goes on" : undefined} />
      {condition && !isStill && !replay && (match?.phase ?? "playing") === "playing" && (
        <p data-tone="muted">The world is shared, so its time goes on.</p>
      )}
    </Frame>
  );
}

export function QuestionPage(
  { question: { title, text, answers } }: { question: Question },
): VNode {
  const { back, attempt } = useContext(MenuContext);
  const answer = (run: () => Promise<unknown>): void => {
    back();
    attempt(run);
  };
  return (
    <Frame title={title}>
      <p class="text">{text}</p>
      {answers.map(({ label, safe, run }) => (
        <Choice
          key={label}
          label={label}
          first={safe}
          onClick={() => answer(run)}
        />
      ))}
      <Choice label="Cancel" first onClick={back} />
    </Frame>
  );
}
