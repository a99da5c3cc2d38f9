import type { Content } from "../content/content.ts";
import { definePlugin, t } from "../plugin/mod.ts";
import { Activation } from "../sim/activation.ts";

type Member = { actor: string; name: string; present: boolean };

/** `guests` are in the order that they came. The runner reads them: they may act. */
type PartyState = { guests: string[]; members: Member[] };

const WHO = t.string({ description: "An actor of `game.yaml`, or `guest-1` and so on." });

/** The actors that a match may add to those of `game.yaml`. */
export function guestsOf(content: Content): string[] {
  const length = content.settings.get("party")!.guests as number;
  return Array.from({ length }, (_, i) => `guest-${i + 1}`);
}

export default definePlugin({
  id: "party",
  description: "Who plays in a match: their names, and their comings and goings. A guest is a " +
    "new actor, `guest-1` and so on. A viewer shows only its own actor's messages and sounds.",
  settings: {
    guests: t.integer({
      default: 0,
      minimum: 0,
      maximum: 255,
      description: "How many may join a match beside the game's `actors`, each as a new actor.",
    }),
    finish: t.boolean({
      default: false,
      description: "Whether a match ends once the game has an outcome. Without this the host " +
        "ends it, and a hub counts no win.",
    }),
  },
  state: { guests: [], members: [] } as PartyState,
  events: {
    /** The event's actor is the one. A new actor has nothing in the world yet. */
    actorJoin: {
      name: t.string(),
      first: t.boolean({ description: "Whether nobody has had this seat before." }),
      isNew: t.boolean({ description: "Whether the actor itself is new: a guest's first coming." }),
    },
    actorLeave: {},
  },
  commands: {
    join: {
      description: "For a match's relay: someone has taken a seat, or has come back to it.",
      params: { who: WHO, name: t.string({ maxLength: 100 }) },
      run(ctx, { who, name }): void {
        const { runner } = Activation.of(ctx);
        const isNew = !runner.everyone.includes(who);
        if (isNew && !guestsOf(runner.content).includes(who)) {
          ctx.refuse(`This game has no seat "${who}". party's setting "guests" adds seats.`);
        }
        if (isNew) ctx.state.guests.push(who);
        const known = ctx.state.members.find(({ actor }) => actor === who);
        if (known) Object.assign(known, { name, present: true });
        else ctx.state.members.push({ actor: who, name, present: true });
        runner.emit("actorJoin", { first: !known, isNew, name }, who);
      },
    },
    leave: {
      description: "For a match's relay: a seat's player has gone. All that is theirs stays.",
      params: { who: WHO },
      run(ctx, { who }): void {
        const member = ctx.state.members.find(({ actor, present }) => actor === who && present) ??
          ctx.refuse(`"${who}" is not here.`);
        member.present = false;
        Activation.of(ctx).runner.emit("actorLeave", {}, who);
      },
    },
  },
  queries: {
    members: {
      description: "All who have had a seat, in the order that they came. Outside a match, none.",
      result: t.list(t.object({ actor: t.string(), name: t.string(), present: t.boolean() })),
      run: (ctx) => ctx.state.members.map((member) => ({ ...member })),
    },
    name: {
      description: "What the actor's player is called or, outside a match, the actor.",
      result: t.string(),
      run: (ctx) => ctx.state.members.find(({ actor }) => actor === ctx.actor)?.name ?? ctx.actor,
    },
    isOver: {
      description: "Whether a match should end here. Plugins adjust this.",
      result: t.boolean(),
      run: (ctx) => ctx.settings.finish && ctx.call("game.outcome") !== null,
    },
  },
});
