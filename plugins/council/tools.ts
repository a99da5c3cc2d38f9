/** What a click on the map does. Each tool ends in another plugin's command. */
import { type Context, figure } from "tickwright";
import { areAllies } from "../alliance/pact.ts";
import { buildings } from "../structure/building.ts";
import { type AnyContext, SHORE, type Spot } from "../terrain/schemas.ts";

export type CouncilState = { tools: Record<string, string> };
export type CouncilContext = Context<
  CouncilState,
  { readonly marchIcon?: string; readonly allyIcon?: string }
>;

export interface Tool {
  id: string;
  label: string;
  icon?: string;
  /** What to click, and what comes of it. */
  prompt: string;
  price?: number;
  /** Why it cannot be used now. */
  obstacle?: string;
  use(spot: Spot): void;
}

export const MARCH = "march";

export const inOrder = <T extends { order: number }>(
  all: Readonly<Record<string, T>>,
): [string, T][] => Object.entries(all).sort(([, a], [, b]) => a.order - b.order);

function march(ctx: AnyContext, aim: Spot): void {
  const [realm, target] = [ctx.call("realm.mine"), ctx.call("realm.owner", aim)];
  if (ctx.gridOf("terrain", "heights").get(aim.x, aim.y) < SHORE) {
    ctx.refuse("Click land to send troops there.");
  }
  if (target === realm) ctx.refuse("That land is yours. Click beyond your border.");
  const canSail = ctx.call("game.uses", { plugin: "fleet" });
  const borders = ctx.call("realm.survey", { realm }).neighbours.some((it) => it.owner === target);
  const isOverseas = canSail && (!borders || isAcrossWater(ctx, realm, aim, target));
  if (isOverseas && (!borders || !ctx.whyNot("fleet.invade", aim))) ctx.call("fleet.invade", aim);
  else ctx.call("realm.attack", { target, aim });
}

/** Whether the patch that was clicked is an island of its owner's that no march would reach. */
function isAcrossWater(ctx: AnyContext, realm: number, aim: Spot, target: number): boolean {
  const [owners, heights] = [ctx.gridOf("realm", "owners"), ctx.gridOf("terrain", "heights")];
  const seen = new Set([aim.y << 12 | aim.x]);
  for (const tile of seen) {
    // So large a patch is costly to walk. The line to the realm's seat decides instead.
    if (seen.size > 6000) return crossesSea(ctx, aim, ctx.get(realm, "seat")!, realm);
    for (const [dx, dy] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
      const [x, y] = [(tile & 4095) + dx, (tile >> 12) + dy];
      if (owners.get(x, y) === realm) return false;
      if (owners.get(x, y) === target && heights.get(x, y) >= SHORE) seen.add(y << 12 | x);
    }
  }
  return true;
}

function crossesSea(ctx: AnyContext, from: Spot, to: Spot, realm: number): boolean {
  const [owners, heights] = [ctx.gridOf("realm", "owners"), ctx.gridOf("terrain", "heights")];
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  let wet = 0;
  for (let i = 1; i <= steps; i++) {
    const x = Math.round(from.x + (to.x - from.x) * i / steps);
    const y = Math.round(from.y + (to.y - from.y) * i / steps);
    if (owners.get(x, y) === realm) return wet > i / 3;
    if (heights.get(x, y) < SHORE) wet += 1;
  }
  return false;
}

export function toolsOf(ctx: CouncilContext, realm: number): Tool[] {
  const { gold } = ctx.get(realm, "means")!;
  const short = (price: number): string | undefined =>
    gold < price ? `You need ${figure(Math.ceil(price - gold))} more gold.` : undefined;
  const uses = (plugin: string): boolean => ctx.call("game.uses", { plugin });
  const tools: Tool[] = [{
    id: MARCH,
    label: "Attack",
    icon: ctx.settings.marchIcon,
    prompt: "Click empty land or a rival to send troops. Over the sea, they go by boat.",
    use: (spot) => march(ctx, spot),
  }];
  for (const [structure, { name, sprite, description }] of inOrder(ctx.content("structure"))) {
    const price = ctx.call("structure.price", { structure });
    tools.push({
      id: `structure ${structure}`,
      label: name,
      icon: sprite,
      prompt: description,
      price,
      obstacle: short(price),
      use: (spot) => ctx.call("structure.build", { structure, ...spot }),
    });
  }
  for (const [missile, kind] of uses("missile") ? inOrder(ctx.content("missile")) : []) {
    const isArmed = buildings(ctx, { realm, structure: kind.launcher }).length > 0;
    const { name: launcher } = ctx.content("structure", kind.launcher)!;
    tools.push({
      id: `missile ${missile}`,
      label: kind.name,
      icon: kind.sprite,
      prompt: kind.description,
      price: kind.cost,
      obstacle: isArmed ? short(kind.cost) : `Build this first: ${launcher}`,
      use: (spot) => ctx.call("missile.launch", { missile, ...spot }),
    });
  }
  if (!uses("alliance")) return tools;
  return [...tools, {
    id: "ally",
    label: "Ally",
    icon: ctx.settings.allyIcon,
    prompt: "Click a realm to offer it an alliance. Allies cannot attack each other.",
    use(spot): void {
      const other = ctx.call("realm.owner", spot) || ctx.refuse("Choose another realm.");
      ctx.call("alliance.offer", { other });
      if (!areAllies(ctx, realm, other)) ctx.call("message.show", { text: "Your offer is sent." });
    },
  }];
}

/** A tool whose content has gone gives way to the first. */
export function chosenOf(ctx: CouncilContext, tools: Tool[]): Tool {
  return tools.find(({ id }) => id === ctx.state.tools[ctx.actor]) ?? tools[0];
}
