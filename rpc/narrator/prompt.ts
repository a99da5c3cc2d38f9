/** What the model is asked, and what is taken from its answer. */
import type { Action } from "../../engine/plugin/plugin.ts";
import type { ResultOf } from "../../engine/plugin/declared.ts";
import type {} from "../../plugins/declared.ts";
import { wordsOf } from "../../plugins/story/forms.ts";
import { Unusable } from "./endpoint.ts";

export const MAX_FLAVOUR = 240;
const NONE = "none";

export type Verdict = { action: Action } | { flavour: string };

const BRIEF = `You are the narrator of a text adventure. The player typed a line that the game did \
not understand. If it means the same as one of the listed commands, answer {"command": "<that \
command>", "say": ""}. If not, answer {"command": "${NONE}", "say": "<one short sentence to the \
player, in which nothing changes>"}. Give no hints, and never play for the player.`;

/** From no game. Small models follow these far better than they follow the brief. */
const EXAMPLES: [commands: string[], line: string, command: string, say?: string][] = [
  [["look", "go east", "take spoon", "examine spoon"], "nab that spoon", "take spoon"],
  [["look", "go east", "go up", "examine mural"], "what is on the mural?", "examine mural"],
  [["look", "inventory", "go up"], "do a cartwheel", NONE, "You think better of it."],
  [["look", "inventory", "go east", "go up"], "stroll off eastward", "go east"],
];

function question(commands: readonly string[], line: string): string {
  // In doubt, a small model takes the first of a list.
  const said = wordsOf(line);
  const shared = (command: string): number =>
    wordsOf(command).filter((word) => said.includes(word)).length;
  const ranked = commands.toSorted((a, b) => shared(b) - shared(a));
  return `Commands:\n${ranked.map((it) => `- ${it}\n`).join("")}Player: ${JSON.stringify(line)}`;
}

export function requestFor(
  line: string,
  { room, description, things, carried }: ResultOf<"story.view">,
  offered: readonly Action[],
  language: string | undefined,
): object {
  const commands = [...new Set(offered.map(({ label }) => label))];
  const scene = [
    `Place: ${room}. ${description}`,
    `Here: ${things.join(", ") || "nothing"}`,
    `Carried: ${carried.join(", ") || "nothing"}`,
    ...language ? [`Language of "say": ${language}`] : [],
  ];
  const schema = {
    type: "object",
    properties: { command: { type: "string", enum: [...commands, NONE] }, say: { type: "string" } },
    required: ["command", "say"],
    additionalProperties: false,
  };
  return {
    messages: [
      { role: "system", content: BRIEF },
      ...EXAMPLES.flatMap(([commands, line, command, say = ""]) => [
        { role: "user", content: question(commands, line) },
        { role: "assistant", content: JSON.stringify({ command, say }) },
      ]),
      { role: "user", content: `${scene.join("\n")}\n${question(commands, line)}` },
    ],
    response_format: { type: "json_schema", json_schema: { name: "answer", strict: true, schema } },
    temperature: 0,
    max_tokens: 150,
  };
}

/** The model names a label and no more, so it can supply neither a method nor params. */
export function verdictIn(content: string, offered: readonly Action[]): Verdict {
  const { command = NONE, say = "", ...rest } = objectIn(content);
  if (typeof command !== "string" || typeof say !== "string" || Object.keys(rest).length > 0) {
    throw new Unusable("the answer is not a command and a line to say");
  }
  const named = command.trim().toLowerCase();
  const action = offered.find(({ label }) => label.toLowerCase() === named);
  if (action) return { action };
  if (named !== NONE) throw new Unusable("the model chose a command that was not offered");
  // Control characters would drive a terminal, and format characters could reorder or hide text.
  const flavour = say.replace(/\s+/g, " ").replace(/\p{C}/gu, "").trim();
  if (flavour && flavour.length <= MAX_FLAVOUR) return { flavour };
  throw new Unusable(`the model said nothing, or more than ${MAX_FLAVOUR} characters`);
}

/** Models that ignore `response_format` tend to wrap their JSON in a fence. */
function objectIn(content: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(content.trim().replace(/^```(json)?|```$/g, "")) };
  } catch {
    throw new Unusable("the answer is not JSON");
  }
}
