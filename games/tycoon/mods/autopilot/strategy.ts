import { type Infer, t } from "tickwright";

export const STRATEGY = t.object({
  description: t.string(),
  research: t.list(t.string(), { description: "The company's projects, most wanted first." }),
  data: t.list(t.string(), { description: "The data sets that it will buy, smallest first." }),
  price: t.number(),
  pay: t.string(),
  split: t.number(),
  policy: t.string(),
  redundancy: t.integer(),
  tuning: t.enum(["none", "skill", "safety"], { description: "What each new model is tuned for." }),
  open: t.boolean({ description: "Whether it open-sources its models." }),
  reserve: t.number({ description: "The months of costs that it keeps in cash." }),
  spareResearchers: t.number({ description: "Hired beyond a run's need, as a share of that." }),
});

export type Strategy = Infer<typeof STRATEGY>;
