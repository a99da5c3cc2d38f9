/** What the host decides for all its agents. */
export interface AgentSettings {
  /** The manual's pages, by their paths in `docs` without `.md`. */
  manual: Record<string, string>;
  /** Whether every method is listed as a tool. */
  allTools: boolean;
  /** The mods whose methods agents may not call. */
  hidden: string[];
}
