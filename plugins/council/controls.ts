/** The keys and gamepad buttons of a ruler. */
import type { Call, Control } from "tickwright";
import { mapChoices } from "./panels.ts";
import { chosenOf, type CouncilContext, toolsOf } from "./tools.ts";

/** The shoulder buttons go round a list. */
function shoulders(noun: string, calls: Call[], chosen: number): Record<string, Control> {
  if (calls.length < 2) return {};
  return {
    previous: { ...calls.at(chosen - 1)!, label: `Previous ${noun}`, keys: [], button: "LB" },
    next: { ...calls[(chosen + 1) % calls.length], label: `Next ${noun}`, keys: [], button: "RB" },
  };
}

export function controls(ctx: CouncilContext): Record<string, Control> {
  const realm = ctx.call("realm.mine");
  const click: Control = {
    method: "council.click",
    params: {},
    label: realm === 0 ? "Start here" : "Use the tool",
    keys: [],
    click: true,
    button: "A",
  };
  if (realm === 0) {
    const maps = mapChoices(ctx);
    const chosen = maps.findIndex(({ selected }) => selected);
    return { click, ...shoulders("map", maps.map(({ call }) => call), chosen) };
  }
  const nudge = (by: number, key: string, button: Control["button"]): Control => ({
    method: "council.nudge",
    params: { by },
    label: "Troops to send",
    keys: [key],
    button,
    repeat: 0.2,
  });
  const tools = toolsOf(ctx, realm);
  const picks = tools.map(({ id }) => ({ method: "council.pick", params: { tool: id } }));
  const digits = picks.slice(0, 9).map((
    pick,
    i,
  ) => [`tool${i + 1}`, { ...pick, label: "Choose a tool", keys: [`Digit${i + 1}`] }]);
  const latest = ctx.get(ctx.find("offensive", { realm }).at(-1) ?? 0, "offensive");
  const retreat = (target: number): Control => (
    { method: "realm.retreat", params: { target }, label: "Retreat", keys: ["KeyR"], button: "B" }
  );
  return {
    click,
    ...latest && { retreat: retreat(latest.target) },
    fewer: nudge(-10, "KeyQ", "X"),
    more: nudge(10, "KeyE", "Y"),
    ...Object.fromEntries(digits),
    ...shoulders("tool", picks, tools.indexOf(chosenOf(ctx, tools))),
  };
}
