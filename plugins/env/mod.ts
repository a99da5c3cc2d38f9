import { definePlugin, t } from "tickwright";
import { checkEnv } from "./check.ts";
import { ENV } from "./schema.ts";

export default definePlugin({
  id: "env",
  description: "Reinforcement-learning environments: actions, observations, reward and ending.",
  content: { env: { schema: ENV, check: checkEnv } },
  commands: {
    note: {
      description: "Changes nothing. It marks a step in the log, with each actor's action, so " +
        "that a trajectory keeps the steps that were refused.",
      params: { actions: t.list(t.integer({ minimum: 0 })) },
      run(): void {},
    },
  },
});
