/** A small game for two to four, with leaderboards, and ways to play it through a hub. */
import { createEngine, readFolder } from "../../mod.ts";
import { MatchClient } from "../../rpc/lockstep/client.ts";
import { acceptInvite } from "../../rpc/lockstep/invite.ts";

export const RACE = `${import.meta.dirname}/race`;
export const race = readFolder(RACE, "race");
export const engine = await createEngine({ game: race });

export async function join(invite, guest) {
  const { socket } = await acceptInvite(invite, guest);
  const client = await MatchClient.join(engine.bundle, () => new WebSocket(socket));
  return Object.assign(client, { socket, [Symbol.dispose]: () => client.leave() });
}

export const inPhase = (client, phase) =>
  client.until(() => client.condition.match.phase === phase);

export async function win(winner, ...others) {
  await inPhase(winner, "playing");
  for (let lap = 0; lap < 3; lap++) await winner.submit("lap.run", {});
  for (const client of [winner, ...others]) await inPhase(client, "over");
}

/** A new ranked run of `player`'s, with so many laps run. */
export async function ranked(player, laps) {
  const run = await player.get("POST /api/games/race/runs");
  const world = engine.createWorld({ seed: run.seed });
  for (let lap = 0; lap < laps; lap++) world.call("lap.run");
  const submit = (replay = world.replay(), by = player) =>
    by.ask(`POST /api/runs/${run.id}/replay`, replay);
  return { ...run, world, submit };
}
