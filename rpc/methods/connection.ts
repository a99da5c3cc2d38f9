import { Refusal } from "../../engine/plugin/refusal.ts";
import { t } from "../../engine/plugin/schema.ts";
import { mayCall } from "../access.ts";
import { conditionOf } from "../condition.ts";
import { shownMethods } from "../hiding.ts";
import { defineMethod, LANGUAGE, type Method, NO_RESULT, opaque } from "../method.ts";
import { openRpcDocument } from "../openrpc.ts";
import { withScores } from "../scores.ts";

export const CONNECTION_METHODS: Record<string, Method> = {
  "rpc.discover": defineMethod({
    description: "Describes every method that this connection may call.",
    kind: "query",
    role: "player",
    result: opaque("An OpenRPC document."),
    run: ({ host, session, world }) =>
      openRpcDocument(
        world.bundle.game,
        [...shownMethods(host, session.access, world)].filter(([, method]) =>
          mayCall(session.access, method)
        ),
      ),
  }),

  "rpc.cancel": defineMethod({
    description: "Cuts short an unanswered world.step, which then answers with the tick reached.",
    kind: "command",
    role: "player",
    params: {
      id: t.optional(t.union([t.string(), t.number(), t.null()], {
        description: "The id of its request. Without this, every one is cut short.",
      })),
    },
    result: t.object({ cancelled: t.boolean({ description: "Whether it was still unanswered." }) }),
    run: ({ session }, { id }) => ({
      cancelled: [...session.siblings ?? [session]].filter((one) =>
        one.cancel(JSON.stringify(id))
      ).length > 0,
    }),
  }),

  "world.subscribe": defineMethod({
    description: "Starts world.update notifications of this world's events. Each is {world, " +
      "tick, events, dropped?, patch?, condition?}, and comes before the reply to the command " +
      "that caused it. A slow reader gets one for all that it missed.",
    kind: "command",
    role: "player",
    params: {
      scene: t.boolean({
        default: false,
        description: "Also send the scene, then JSON Merge Patches to it.",
      }),
      condition: t.boolean({
        default: false,
        description: "Also send the host's load errors, warnings and pauses, as they change.",
      }),
      language: LANGUAGE,
      held: t.boolean({ default: false, description: "Begin as after world.hold." }),
    },
    result: t.object({
      tick: t.integer(),
      scene: t.optional(opaque("What the actor sees.")),
      condition: t.optional(opaque("The host's condition.")),
    }),
    run({ host, session, worldId, world, actor }, { scene, condition, language, held }) {
      if (session.siblings) throw new Refusal("A subscription needs a WebSocket.");
      const subscription = session.feed.subscribe(worldId, actor, {
        scene,
        language,
        held,
        complete: (scene) => withScores(scene, host.scores),
        edition: () => host.scores.ranked?.edition,
        role: session.access.role,
        actor: host.conductor && (() => session.access.actor),
        condition: condition ? () => conditionOf(host, session.access.role) : undefined,
      });
      session.language = language;
      return { tick: world.tick, scene: subscription.scene, condition: subscription.condition };
    },
  }),

  "world.hold": defineMethod({
    description: "Says whether this viewer has a menu open. Under `play`, time stops while all do.",
    kind: "command",
    role: "player",
    params: { held: t.boolean() },
    result: NO_RESULT,
    run({ host: { audience }, session: { feed } }, { held }) {
      if (!audience.has(feed)) throw new Refusal("Subscribe to the default world's scene first.");
      audience.seat(feed, held);
    },
  }),

  "world.unsubscribe": defineMethod({
    description: "Ends this connection's subscription to the world, if it has one.",
    kind: "command",
    role: "player",
    result: NO_RESULT,
    run: ({ session, worldId }) => session.feed.unsubscribe(worldId),
  }),
};
