/** Finds the controls and buttons that could never work, which play shows only when one is tried. */
import { unknown } from "../engine/content/names.ts";
import type { Findings, Position } from "../engine/content/problem.ts";
import { attempt, describeMistake, type Mistake } from "../engine/content/validate.ts";
import { KEY_CODE } from "../engine/plugin/keys.ts";
import type { Widget } from "../engine/scene/panel.ts";
import { everyWidget } from "../engine/scene/walk.ts";
import type { World } from "../engine/sim/world.ts";
import type { Call } from "../engine/world/json.ts";

function callsOf(widget: Widget): Call[] {
  if ("param" in widget) {
    const value = "value" in widget && widget.value !== "" ? widget.value : undefined;
    return [{ ...widget.call, params: { ...widget.call.params, [widget.param]: value ?? "text" } }];
  }
  if ("options" in widget) return widget.options.map(({ call }) => call);
  if ("nodes" in widget) return widget.nodes.flatMap(({ call }) => call ?? []);
  if ("close" in widget && widget.close) return [widget.close];
  return "call" in widget && widget.call ? [widget.call] : [];
}

/** `placeOf` gives the file of the plugin or mod that a scene's key begins with. */
export function checkScene(
  world: World,
  placeOf: (id: string) => Position,
  findings: Findings,
): void {
  const { controls, panels } = world.scene();
  const { methods } = world.bundle.registry;
  const at = (key: string): Position => placeOf(key.split(".")[0]);
  function checkCall(what: string, key: string, { method: name, params }: Call): void {
    const method = methods.get(name);
    const mistakes: Mistake[] = [];
    if (method) attempt(method.params, params, world.content.outside, mistakes);
    const flaw = method
      ? mistakes[0] && `${name}: ${describeMistake(mistakes[0])}`
      : unknown("method", name, methods);
    if (flaw) findings.error(at(key), `${what} ${key}: ${flaw}`);
  }

  const bound = new Map<string, string>();
  for (const [key, { method, params, keys, click, stick }] of Object.entries(controls)) {
    checkCall("control", key, {
      method,
      params: click || stick ? { ...params, x: 0, y: 0 } : params,
    });
    for (const code of [keys, ...Object.values(stick ?? {})].flat()) {
      if (!KEY_CODE.test(code)) {
        findings.error(
          at(key),
          `control ${key}: expected a key code such as KeyM, found "${code}"`,
        );
      } else if (bound.has(code)) {
        findings.warn(at(key), `${code} sends both ${bound.get(code)} and ${key}`);
      }
      bound.set(code, key);
    }
  }
  for (const [key, { children, close }] of Object.entries(panels)) {
    for (const call of [...everyWidget(children).flatMap(callsOf), ...close ? [close] : []]) {
      checkCall("panel", key, call);
    }
  }
}
