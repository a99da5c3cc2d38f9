/** A popup as a panel, as actions, as keys and as a prompt. */
import {
  type Action,
  actionsIn,
  type CheckedOf,
  type Control,
  type Panel,
  type Widget,
} from "tickwright";
import { type PopupContext, shown, type Tab, tabsOf } from "./opening.ts";
import { asked, questionPanel } from "./question.ts";

const CLOSE = { method: "popup.close", params: {} };

function nameOf(ctx: PopupContext, entity: number, first: Tab): string | undefined {
  return first.title ??
    (ctx.call("game.uses", { plugin: "map" }) ? ctx.get(entity, "name") : undefined);
}

/** The use key opens the popup, so what else an entity does, such as ferrying, is offered there. */
function otherUses(ctx: PopupContext, entity: number, content: readonly Widget[]): Widget[] {
  const at = ctx.call("game.uses", { plugin: "player" }) && ctx.get(entity, "position");
  if (!at) return [];
  const offered = ["popup.open", ...content.flatMap(actionsIn).map(({ method }) => method)];
  return ctx.call("player.choices", { map: at.map, x: at.x, y: at.y })
    .filter(({ method, params }) => params.entity === entity && !offered.includes(method))
    .map(({ label, ...call }) => {
      const note = ctx.whyNot("rule.perform", call);
      return { type: "button", label, note, disabled: note !== undefined, call };
    });
}

export function panel(ctx: PopupContext): Panel | undefined {
  const question = asked(ctx);
  if (question !== undefined) return questionPanel(ctx, question);
  const popup = shown(ctx);
  if (!popup) return undefined;
  const { entity, tab, tabs } = popup;
  const current = tabs.find(({ id }) => id === tab)!;
  const title = (entity === undefined ? current.title : nameOf(ctx, entity, tabs[0])) ??
    current.label;
  const children = [...ctx.call("popup.content", { entity, tab })];
  if (entity !== undefined && current === tabs[0]) {
    children.push(...otherUses(ctx, entity, children));
  }
  const strip = tabs.map(({ id, label }) => ({
    label,
    selected: id === tab,
    call: { method: "popup.tab", params: { tab: id } },
  }));
  return {
    place: "dialog",
    title,
    close: CLOSE,
    children: tabs.length > 1 ? [{ type: "tabs", label: title, tabs: strip, children }] : children,
  };
}

export function actions(ctx: PopupContext): Action[] {
  const open = panel(ctx);
  // Closing comes first, so that a very long popup cannot push it off the list.
  if (open) return [{ ...CLOSE, label: "Close" }, ...open.children.flatMap(actionsIn)];
  return tabsOf(ctx, undefined)
    .map(({ id, label }) => ({
      method: "popup.open",
      params: { tab: id },
      label: `Open ${label}`,
    }));
}

export function controls(ctx: PopupContext): Record<string, Control> {
  return Object.fromEntries(
    tabsOf(ctx, undefined).flatMap(({ id, label, key }) =>
      key ? [[id, { label, keys: [key], method: "popup.open", params: { tab: id } }]] : []
    ),
  );
}

/** Opening an entity's popup, if it has one. */
export function prompt(ctx: PopupContext, entity: number): Action | null {
  const [first] = tabsOf(ctx, entity);
  if (!first) return null;
  const name = nameOf(ctx, entity, first);
  const label = name === undefined ? first.label : `${first.verb ?? "Use"} ${name}`;
  return { method: "popup.open", params: { entity }, label };
}

export function choices(
  ctx: PopupContext,
  others: readonly Action[],
  { map, x, y }: CheckedOf<"player.choices">,
): Action[] {
  const { entities } = ctx.call("map.at", { map, x, y });
  return [...entities.flatMap((entity) => ctx.call("popup.prompt", { entity }) ?? []), ...others];
}
