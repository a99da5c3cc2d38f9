import { type Call, duration, figure, type Panel, secondsIn, type Widget } from "tickwright";
import { bondsOf, isTraitor } from "../alliance/pact.ts";
import { nameOf, percent } from "../realm/rules.ts";
import { chosenOf, type CouncilContext, inOrder, MARCH, toolsOf } from "./tools.ts";

const RANKED = 5;
const MOST_LINES = 4;

const whole = (amount: number): string => figure(Math.floor(amount));
const button = (label: string, method: string, params: Call["params"]): Widget => (
  { type: "button", label, call: { method, params } }
);

/** Only a lone player who has not yet settled has any. */
export function mapChoices(
  ctx: CouncilContext,
): { label: string; selected: boolean; call: Call }[] {
  const { phase, scenario: current } = ctx.call("realm.progress");
  if (phase !== "muster" || ctx.call("party.members").length > 0) return [];
  return inOrder(ctx.content("scenario")).map(([scenario, { name }]) => ({
    label: name,
    selected: scenario === current,
    call: { method: "realm.choose", params: { scenario } },
  }));
}

export function welcome(ctx: CouncilContext): Panel | undefined {
  const { phase, wait, goal } = ctx.call("realm.progress");
  const [realm, isAlone] = [ctx.call("realm.mine"), ctx.call("party.members").length === 0];
  if (ctx.call("realm.standing").fallen) {
    return { place: "bottom", children: [{ type: "text", text: "Your realm has fallen." }] };
  }
  if (realm !== 0 && phase !== "muster") return undefined;
  const text = realm === 0 ? "Click any empty land to start your realm" : "Waiting for the others";
  const note = `Hold ${
    Math.round(100 * goal)
  }% of the land to win. Drag to look around, and scroll or pinch to zoom.`;
  const children: Widget[] = [{ type: "text", tone: "strong", text, note }];
  if (phase === "muster" && !isAlone) {
    children.push({ type: "text", text: `The war begins in ${duration(Math.ceil(wait))}` });
  }
  const options = mapChoices(ctx);
  if (options.length > 0) children.push({ type: "choice", label: "Map", options });
  return { place: "bottom", children };
}

export function treasury(ctx: CouncilContext): Panel | undefined {
  const realm = ctx.call("realm.mine");
  if (realm === 0) return undefined;
  const [{ name, share }, { troops, gold }] = [ctx.get(realm, "realm")!, ctx.get(realm, "means")!];
  const [max, rates] = [ctx.call("realm.capacity", { realm }), ctx.call("realm.rates", { realm })];
  const children: Widget[] = [
    {
      type: "bar",
      label: `Troops +${whole(Math.max(0, rates.troops))}/s`,
      value: Math.floor(troops),
      max: Math.floor(max),
      detail: `${whole(troops)} / ${whole(max)}`,
    },
    { type: "text", tone: "strong", text: `${whole(gold)} gold, +${whole(rates.gold)}/s` },
    {
      type: "slider",
      label: "Troops to send",
      value: share,
      min: 5,
      max: 100,
      step: 5,
      suffix: "%",
      call: { method: "realm.commit", params: {} },
      param: "share",
    },
  ];
  return { place: "top-left", title: name, children };
}

export function ranking(ctx: CouncilContext): Panel | undefined {
  const { phase, goal, wait, seconds } = ctx.call("realm.progress");
  if (phase === "muster") return undefined;
  const [mine, all] = [ctx.call("realm.mine"), ctx.call("terrain.size").land];
  const realms = ctx.call("realm.list");
  const rows = realms.flatMap(({ realm, name, land, troops }, i) =>
    i >= RANKED && realm !== mine ? [] : [{
      key: realm,
      selected: realm === mine,
      cells: [
        { type: "text" as const, text: `${i + 1}. ${name}`, sort: i },
        { type: "text" as const, text: percent(land / all), sort: land },
        { type: "text" as const, text: whole(troops), sort: Math.floor(troops) },
      ],
    }]
  );
  const columns = [
    { label: `${realms.length} left` },
    { label: "Land", align: "end" as const },
    { label: "Troops", align: "end" as const },
  ];
  const target = `${Math.ceil(100 * goal - 1e-9)}%`;
  return {
    place: "top-right",
    title: `${duration(seconds)} · ${target} ${wait > 0 ? "wins" : "wins, and falling"}`,
    children: [{ type: "table", label: "Ranking", columns, rows }],
  };
}

/** The attacks and pacts that concern the actor. */
export function affairs(ctx: CouncilContext): Panel | undefined {
  const realm = ctx.call("realm.mine");
  if (realm === 0) return undefined;
  const line = (text: string, tone: "plain" | "good" | "bad", ...buttons: Widget[]): Widget => (
    { type: "row", children: [{ type: "text", text, tone }, ...buttons] }
  );
  const offensives = (where: object) =>
    ctx.find("offensive", where).map((id) => ctx.get(id, "offensive")!).slice(0, MOST_LINES);
  const children = [
    ...offensives({ target: realm }).map(({ realm: target, troops }) =>
      line(
        `${nameOf(ctx, target)} attacks: ${whole(troops)}`,
        "bad",
        button("Repel", "realm.attack", { target }),
      )
    ),
    ...offensives({ realm }).map(({ target, troops }) =>
      line(
        `Taking ${nameOf(ctx, target)}: ${whole(troops)}`,
        "plain",
        button("Retreat", "realm.retreat", { target }),
      )
    ),
  ];
  if (ctx.call("game.uses", { plugin: "alliance" })) {
    if (isTraitor(ctx, realm)) children.push(line("Traitor: your defence is weak", "bad"));
    for (const { other, status, until, isOurs } of bondsOf(ctx, realm).slice(0, 2 * MOST_LINES)) {
      const [name, left] = [nameOf(ctx, other), duration(secondsIn(ctx, until - ctx.tick))];
      if (status === "sworn") {
        children.push(
          line(`Ally: ${name}, ${left}`, "good", button("Betray", "alliance.betray", { other })),
        );
      } else if (status === "offered" && !isOurs) {
        const answers = [
          button("Ally", "alliance.offer", { other }),
          button("No", "alliance.decline", { other }),
        ];
        children.push(line(`${name} offers peace`, "good", ...answers));
      }
    }
  }
  return children.length > 0 ? { place: "bottom-right", children } : undefined;
}

export function toolbar(ctx: CouncilContext): Panel | undefined {
  const realm = ctx.call("realm.mine");
  if (realm === 0 || ctx.call("realm.progress").phase === "muster") return undefined;
  const tools = toolsOf(ctx, realm);
  const chosen = chosenOf(ctx, tools);
  const slots = tools.map(({ id, label, icon, price, obstacle }, i): Widget => ({
    type: "slot",
    label,
    icon,
    hint: i < 9 ? String(i + 1) : undefined,
    badge: price === undefined ? undefined : figure(price),
    selected: id === chosen.id,
    dim: obstacle !== undefined,
    call: { method: "council.pick", params: { tool: id } },
  }));
  const { label, prompt, obstacle, id } = chosen;
  const words: Widget = id === MARCH ? { type: "text", tone: "muted", text: prompt } : {
    type: "text",
    tone: obstacle ? "bad" : "strong",
    text: obstacle ? `${label}: ${obstacle}` : label,
    note: prompt,
  };
  return { place: "bottom", children: [words, { type: "row", children: slots }] };
}
