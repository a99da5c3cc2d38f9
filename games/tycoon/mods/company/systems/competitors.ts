/** Rivals launch models one milestone after another, and answer when they are overtaken. */
import { nth, row } from "../model/balance.ts";
import { between, clamp, type Company, type Stride } from "../model/company.ts";
import { end } from "../model/ending.ts";
import { tell } from "../model/news.ts";
import type { Rival } from "../model/state.ts";
import { whole } from "../model/words.ts";

const NEVER = Number.MAX_SAFE_INTEGER;

/** Sums the rivals into the race, after any change to them. */
export function scout({ ctx, rules, race }: Company): void {
  Object.assign(race, { lead: 1, compliance: 1, price: 1, apiPrice: 1, changesAt: NEVER });
  for (const rival of ctx.state.rivals) {
    if (rival.bought) continue;
    race.lead = Math.max(race.lead, rival.score);
    race.changesAt = Math.min(race.changesAt, rival.launchesAt);
    if (rival.answersUntil <= race.clock) continue;
    const { compliance, price, apiPrice } = row(rules.rivals, rival.id);
    race.compliance *= compliance;
    race.price *= price;
    race.apiPrice *= apiPrice;
    race.changesAt = Math.min(race.changesAt, rival.answersUntil);
  }
}

/** Gives a rival the model of its present milestone, and plans the next. */
export function launch(company: Company, rival: Rival): void {
  const { rules } = company;
  const { milestones, timeLuck, scoreLuck } = rules.race;
  const next = milestones[rival.milestone + 1];
  const luck = next ? between(company, 1 - scoreLuck, 1 + scoreLuck) : 1;
  rival.score = nth(milestones, rival.milestone).score * luck;
  if (!next) {
    rival.launchesAt = NEVER;
    return;
  }
  const months = next.months / row(rules.rivals, rival.id).pace *
    between(company, 1 - timeLuck, 1 + timeLuck);
  rival.launchesAt += Math.ceil(months * rules.calendar.month);
}

/** Each rival that is behind the player's new best answers in its own way. */
function answer(company: Company, score: number): void {
  const { ctx, rules, race } = company;
  let news = { score: 0, text: "" };
  for (const rival of ctx.state.rivals) {
    if (rival.bought || rival.answersUntil > race.clock || rival.score > score) continue;
    const { name, rush, answer } = row(rules.rivals, rival.id);
    rival.answersUntil = race.clock + Math.ceil(rules.race.answerMonths * rules.calendar.month);
    if (rival.launchesAt !== NEVER) {
      rival.launchesAt -= Math.floor((rival.launchesAt - race.clock) * rush);
    }
    ctx.emit("rivalAnswer", { rival: rival.id });
    if (rival.score > news.score) news = { score: rival.score, text: `${name} ${answer}.` };
  }
  // Only the closest rival makes the news.
  if (news.text) tell(company, news.text, "plain");
}

/** The rival whose next launch would win the race soonest, if any is so near. */
export function finalist({ ctx, rules: { race } }: Company): Rival | undefined {
  return ctx.state.rivals
    .filter(({ bought, milestone }) =>
      !bought && race.milestones[milestone + 1]?.score >= race.goal
    )
    .sort((a, b) => a.launchesAt - b.launchesAt)[0];
}

/**
 * The rivals' ticks in a stride of away time. An absence costs the player the lead and never the
 * race: they wait once one of them is ahead, or is within `awayNotice` months of winning.
 */
function awayTicks(company: Company, { work }: Stride): number {
  const { rules, race } = company;
  if (race.lead > race.player) return 0;
  const { month } = rules.calendar;
  const latest = (finalist(company)?.launchesAt ?? NEVER) - rules.race.awayNotice * month;
  return clamp(latest - race.clock, 0, work * month);
}

export function competitors(company: Company, stride: Stride): void {
  const { ctx, rules, market, race } = company;
  race.clock += stride.away ? awayTicks(company, stride) : stride.ticks;
  const score = market.live?.score ?? 0;
  if (score <= race.player && race.clock < race.changesAt) return;
  if (score > race.player) {
    answer(company, score);
    race.player = score;
  }
  for (const rival of ctx.state.rivals) {
    if (rival.bought || rival.launchesAt > race.clock) continue;
    rival.milestone += 1;
    launch(company, rival);
    ctx.emit("rivalLaunch", { rival: rival.id, score: rival.score });
    if (rival.score <= Math.max(race.lead, score)) continue;
    race.lead = rival.score;
    tell(
      company,
      `${row(rules.rivals, rival.id).name} takes the lead, with a score of ${whole(rival.score)}.`,
      "bad",
    );
  }
  scout(company);
  if (race.lead >= rules.race.goal && race.player < rules.race.goal) end(company, "outrun");
}
