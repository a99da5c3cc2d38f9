import { definePlugin, pickWeighted, refusalOf, t, ticksIn } from "tickwright";
import type { AnyContext } from "../terrain/schemas.ts";
import { parley } from "./diplomacy.ts";
import { NAMING, TEMPER } from "./schemas.ts";
import { build, fire } from "./spending.ts";
import { wageWar } from "./war.ts";

function nameFrom(ctx: AnyContext, naming: string, taken: Set<string>): string {
  const { parts } = ctx.content("naming", naming)!;
  const draw = (): string =>
    parts.map((all) => all[Math.floor(ctx.random() * all.length)]).join("");
  let name = draw();
  for (let tries = 1; taken.has(name); tries++) name = tries < 20 ? draw() : `${draw()} ${tries}`;
  taken.add(name);
  return name;
}

function drawTemper(ctx: AnyContext): string {
  const all = Object.entries(ctx.content("temper")).map(([id, { weight }]) => ({ id, weight }));
  return pickWeighted(all, ctx.random())?.id ?? "";
}

/** The wait varies, so that bots do not fall into step and crowd one tick. */
function wake(ctx: AnyContext, realm: number, seconds: number): void {
  ctx.after(ticksIn(ctx, seconds * (0.5 + ctx.random())), "think", realm);
}

function think(ctx: AnyContext, realm: number): void {
  const rival = ctx.get(realm, "rival");
  if (!rival) return;
  const temper = ctx.content("temper", rival.temper) ?? Object.values(ctx.content("temper"))[0];
  wake(ctx, realm, temper?.think ?? 10);
  if (!temper) return;
  const [mind, survey] = [{ ctx, realm, temper }, ctx.call("realm.survey", { realm })];
  if (ctx.call("game.uses", { plugin: "alliance" })) parley(mind, survey);
  wageWar(mind, survey);
  fire(mind, survey);
  build(mind);
}

export default definePlugin({
  id: "rival",
  requires: ["realm", "structure", "missile", "terrain"],
  optional: ["fleet", "alliance"],
  description: "Bots that rule realms, by the same commands that a player gives.",
  settings: { naming: t.ref("naming", { description: "How their realms are named." }) },
  content: { temper: { schema: TEMPER }, naming: { schema: NAMING } },
  components: {
    rival: {
      schema: t.object({
        temper: t.looseRef("temper"),
        built: t.integer({ default: 0, description: "How far down its list it has got." }),
      }),
    },
  },
  hooks: {
    onRealmMuster(ctx, { bots }): void {
      const taken = new Set<string>();
      for (const site of ctx.call("realm.sites", { count: bots })) {
        // On a crowded map, an earlier bot may have taken the site.
        refusalOf(() => {
          const name = nameFrom(ctx, ctx.settings.naming, taken);
          ctx.set(ctx.call("realm.found", { ...site, name }), "rival", { temper: drawTemper(ctx) });
        });
      }
    },
    onRealmBegin(ctx): void {
      for (const realm of ctx.find("rival")) wake(ctx, realm, 2);
    },
  },
  commands: {
    appoint: {
      description: "Has a bot rule a realm, or changes its bot's temper.",
      params: { realm: t.integer(), temper: t.ref("temper") },
      run(ctx, { realm, temper }): void {
        if (!ctx.get(realm, "realm")) ctx.refuse("There is no such realm.");
        const isAsleep = !ctx.get(realm, "rival") && ctx.call("realm.progress").phase !== "muster";
        ctx.set(realm, "rival", { temper });
        if (isAsleep) wake(ctx, realm, 1);
      },
    },
  },
  timers: { think },
});
