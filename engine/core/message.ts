import { definePlugin, t } from "../plugin/mod.ts";

const MESSAGE = {
  text: t.string({ maxLength: 2000 }),
  speaker: t.optional(t.string({ maxLength: 100 })),
  everyone: t.optional(t.boolean({ description: "Show it to every actor, not only this one." })),
};

export default definePlugin({
  id: "message",
  description: "Lines of text that the player sees for a moment. `transcript` keeps them all, " +
    "as a story does; `notice` keeps those that are posted to it. In a message or a panel, a " +
    "control's default key in square brackets, as in `[E] Talk`, is shown as the key or button " +
    "that really works it.",
  events: { message: MESSAGE },
  commands: {
    show: {
      description: "Shows the player a line of text.",
      params: MESSAGE,
      run: (ctx, message) => ctx.emit("message", message),
    },
  },
});
