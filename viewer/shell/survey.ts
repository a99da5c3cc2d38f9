import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { Survey } from "../../rpc/save_survey.ts";
import { MenuContext } from "./services.ts";

type Standing = NonNullable<Survey["slots"][number]["standing"]>;

/** The saves as they now are: `undefined` until that is known, and `null` if it cannot be. */
export function useSurvey(): Survey | null | undefined {
  const { request, revision } = useContext(MenuContext);
  const [survey, setSurvey] = useState<Survey | null | undefined>(undefined);
  useLayoutEffect(() => {
    request<Survey>("save.survey", {}).then(setSurvey, () => setSurvey(null));
  }, [revision]);
  return survey;
}

export function howFar({ progress, outcome, seconds }: Standing): string {
  const minutes = Math.floor(seconds / 60);
  const time = minutes >= 60
    ? `${Math.floor(minutes / 60)} h ${minutes % 60} min`
    : minutes > 0
    ? `${minutes} min`
    : seconds >= 1 && `${Math.floor(seconds)} s`;
  return [progress, outcome && { won: "Won", lost: "Lost" }[outcome], time]
    .filter(Boolean).join(" · ");
}

/** `slot-2` is shown as `Slot 2`. */
export function slotName(slot: string): string {
  return slot[0].toUpperCase() + slot.slice(1).replace(/-(\d+)$/, " $1");
}
