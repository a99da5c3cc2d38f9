import type { Company } from "./company.ts";

export function tell({ ctx }: Company, text: string, tone: "good" | "bad" | "plain"): void {
  ctx.call("notice.post", { text, tone });
  if (tone !== "plain") ctx.call("sound.play", { id: `${tone}-news` });
}
