/** The command line of a packed game: the engine's own, cut down to that one game. */
import { join } from "node:path";
import { Command } from "commander";
import { FLAGS } from "./flags.ts";
import { statOf } from "./places.ts";
import { print } from "./terminal.ts";

export interface Release {
  id: string;
  title: string;
  version: string;
  desktop: boolean;
  notices: string;
}

const COMMANDS = ["play", "serve", "rpc", "mcp", "replay"];

/** `home` is the folder that the program is in. */
export function releasedProgram(engine: Command, release: Release, home: string): Command {
  const program = new Command(release.id).description(release.title).version(release.version);
  const mods = join(home, "mods");
  for (const command of engine.commands.filter((it) => COMMANDS.includes(it.name()))) {
    const game = command.registeredArguments.find((it) => it.name() === "game");
    game?.argOptional().choices([release.id]).default(release.id);
    if (game) game.description = "the one in this program";
    if (command.options.includes(FLAGS.noOpen)) command.addOption(FLAGS.tools);
    command.hook("preAction", () => {
      if (release.desktop) command.setOptionValue("open", false).setOptionValue("port", 0);
      if (!statOf(mods)?.isDirectory) return;
      command.setOptionValue("mods", [mods, ...command.getOptionValue("mods") ?? []]);
    });
    program.addCommand(command, { isDefault: command.name() === "play" });
  }
  program.command("licences").description("print the notices of all that this includes")
    .action(() => {
      print(release.notices.replace(/\r/g, "").replace(/\t/g, "  "));
      Deno.exit(0);
    });
  return program;
}
