/** What a command's help, and the reference, say beyond its one line. */
export const DETAILS: Record<string, string> = {
  play: "It prints the author's address, and time passes only while a viewer is there. It " +
    "saves within seconds of a change, and as it ends. A --seed or --options that differs from " +
    "the save's starts a new game, and keeps the old one.",
  serve: "It prints the author's address, and then a player's for each actor. Time always " +
    "passes, and nothing is autosaved.",
  rpc: "Faults and mods' logs go to stderr. Files are read again only on world.reload. During " +
    "a long step after its input has ended, it writes a space each second to notice a dead " +
    "client.",
  join: "An account's token is read from TICKWRIGHT_ACCOUNT.",
  replay: "It exits with 1 if the replay diverges. Give the same --mods as it was made with.",
  check: "It also type-checks mods, starts a world, draws it and runs a tick, and exits with " +
    "1 on an error or a fault. With --play it looks for faults, for actions that are refused, " +
    "and for a save, fork or replay that comes to another hash.",
  solve: "It exits with 0 for a win or a proof that there is no dead end, 1 for an error, 2 " +
    "for a dead end or an unwinnable start, 3 for a loss, 4 when the budget runs out, and 5 " +
    "when a doubt rules out a proof. A doubt is a fault, too many actions, a step that does not " +
    "settle, or something that matters and that `solve` in game.yaml leaves out. That last is " +
    "checked by a sample, which can miss it.",
  test: "A fault in any mod fails a scenario. It exits with 1 if any fails, or if there are " +
    "none.",
  types: "They go in the folder .tickwright, which the game never reads. Run it again after " +
    "declaring a command, an event, a component or a kind.",
  profile: "It plays at random. Self time leaves out the handlers that one sets off. Fuel " +
    "includes them, as a share of a handler's budget, and is the same on every machine.",
  hub: "DATABASE_URL names a PostgreSQL to use in place of the embedded database. " +
    "TICKWRIGHT_HUB_SECRET, of 32 characters or more, signs tokens; without it, one is made and " +
    "kept in the database.",
};
