import type { Patch } from "../content/patch.ts";
import type { Findings, Position } from "../content/problem.ts";
import { equal, type Json, type Path, pathText } from "../world/json.ts";

interface Claim {
  by: string;
  /** Lazy, because finding a line may mean parsing a file. */
  at(): Position;
  path: Path;
  /** `undefined` if the value was taken away or cannot be compared. */
  value: Json | undefined;
}

export const authorOf = ({ speaker }: Pick<Patch, "speaker">): string => speaker.mod ?? "game";

/** Which mod has changed which part of one thing, to warn when two change the same part. */
export class Claims {
  /** By the path's text. */
  readonly #exact = new Map<string, Claim>();
  /** For each path, the latest claim on something under it. */
  readonly #under = new Map<string, Claim>();

  constructor(private subject: string, private findings: Findings) {}

  /** Returns whether it clashed. */
  stake(claim: Claim, quietly = false): boolean {
    const keys = [[], ...claim.path.map((_, i) => claim.path.slice(0, i + 1))].map((path) =>
      path.join("\0")
    );
    const whole = keys.at(-1)!;
    const rival = [...keys.map((key) => this.#exact.get(key)), this.#under.get(whole)].find((
      other,
    ) =>
      other && other.by !== claim.by && other.by !== "game" &&
      !(other.path.length === claim.path.length && claim.value !== undefined &&
        equal(claim.value, other.value))
    );
    this.#exact.set(whole, claim);
    for (const key of keys.slice(0, -1)) this.#under.set(key, claim);
    if (rival && !quietly) {
      const what = claim.path.length > 0
        ? `${pathText(claim.path)} of ${this.subject}`
        : this.subject;
      this.findings.warn(
        claim.at(),
        `the mods "${rival.by}" (${rival.at().file}:${rival.at().line}) and "${claim.by}" both change ` +
          `${what}; "${claim.by}" loads later and wins`,
      );
    }
    return rival !== undefined;
  }
}
