import type { Widget } from "tickwright";
import { can } from "../decisions/decision.ts";
import { row } from "../model/balance.ts";
import type { Company } from "../model/company.ts";
import { count, money, percent, whole } from "../model/words.ts";
import { accountsOf } from "../systems/economy.ts";
import { asked, churnOf, reachOf } from "../systems/market.ts";
import { call, card, chart, grid, rating, stat, text } from "./parts.ts";

function prices(company: Company): Widget {
  const { rules: { market: usual }, market, race } = company;
  const { subscriptions, api } = accountsOf(company);
  const slider = (
    label: string,
    command: string,
    value: number,
    max: number,
    fair: number,
    earned: number,
    more = "",
  ): Widget => ({
    type: "slider",
    label,
    value,
    min: 1,
    max,
    step: 1,
    prefix: "$",
    note: `Earns ${money(earned)} a month. The going rate is $${fair.toFixed(2)}.${more}`,
    call: call(command),
    param: "price",
  });
  return card("Prices", [
    slider(
      "A month's subscription",
      "setPrice",
      market.price,
      usual.mostPrice,
      usual.fairPrice * race.price,
      subscriptions,
      asked(company) - market.billed >= 0.01
        ? ` Subscribers pay $${market.billed.toFixed(2)} on average, and more as they renew.`
        : "",
    ),
    slider(
      "A million API tokens",
      "setApiPrice",
      market.apiPrice,
      usual.mostApiPrice,
      usual.fairApiPrice * race.apiPrice,
      api,
    ),
  ], { symbol: "coins" });
}

function service(company: Company): Widget {
  const { rules, fleet, market } = company;
  const met = (label: string, value: number): Widget => (
    {
      type: "bar",
      label,
      value,
      max: 1,
      detail: percent(value),
      tone: value < 0.95 ? "bad" : "good",
    }
  );
  const options = rules.policies.map(({ id, name }) => (
    { label: name, selected: id === fleet.policy, call: call("setPolicy", { policy: id }) }
  ));
  const { note } = row(rules.policies, fleet.policy);
  return card("Service", [
    rating("Satisfaction", market.satisfaction),
    met("Subscribers served", fleet.served),
    met("API requests served", fleet.apiServed),
    can(company, "policy")
      ? { type: "choice", label: "When overloaded", note, options }
      : text("When the GPUs cannot keep up, customers queue.", "muted"),
  ], { symbol: "heart" });
}

export function market(company: Company): Widget[] {
  const { rules, market, race } = company;
  const { live } = market;
  if (!live) return [];
  const unhappy = market.satisfaction < rules.market.content;
  return [
    grid(
      "small",
      stat("Subscribers", count(market.subscribers), {
        note: `${count(reachOf(company, live))} within reach`,
      }),
      stat(
        "Leaving a month",
        percent(churnOf(company)),
        unhappy ? { note: "They are dissatisfied", tone: "bad" } : {},
      ),
      stat("API tokens a month", count(market.apiDemand * 1e6)),
      stat("Your score", whole(live.score), {
        note: `Best rival: ${whole(race.lead)}`,
        tone: live.score >= race.lead ? "good" : "bad",
      }),
    ),
    grid("large", prices(company), service(company)),
    chart("Growth", "Subscribers, month by month", { Subscribers: "subscribers" }),
  ];
}
