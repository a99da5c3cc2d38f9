/** The command line, from the declarations that `--help` prints. */
import type { Command, Option } from "commander";
import { checkout } from "../../cli/checkout.ts";
import { programOf } from "../../cli/program.ts";

function leavesOf(command: Command): Command[] {
  const inner = command.createHelp().visibleCommands(command).filter((it) => it.name() !== "help");
  return inner.length > 0 ? inner.flatMap(leavesOf) : [command];
}

function nameOf(command: Command): string {
  return command.parent?.parent ? `${nameOf(command.parent)} ${command.name()}` : command.name();
}

function flagEntry({ flags, description, defaultValue, argChoices, envVar }: Option): string {
  const notes = [
    argChoices && `one of ${argChoices.join(", ")}`,
    defaultValue !== undefined && `default: ${defaultValue}`,
    envVar && `\`${envVar}\``,
  ].filter(Boolean);
  return `- \`${flags}\` ${description}${notes.length > 0 ? ` (${notes.join("; ")})` : ""}`;
}

export function commandsPage(): string[] {
  const commands = leavesOf(programOf(checkout()));
  const isShared = (flag: Option): boolean =>
    commands.filter(({ options }) => options.includes(flag)).length > 1;
  const section = (command: Command): string[] => {
    const shared = command.options.filter(isShared).map(({ long }) => `\`${long}\``);
    return [
      `\n## ${nameOf(command)}\n`,
      `\`tickwright ${nameOf(command)} ${command.usage()}\`: ${command.description()}\n`,
      ...command.registeredArguments.map((it) =>
        `- \`${it.name()}\` ${it.description}` +
        (it.defaultValue === undefined ? "" : ` (default: ${it.defaultValue})`)
      ),
      ...command.options.filter((flag) => !isShared(flag)).map(flagEntry),
      ...shared.length > 0 ? [`- [Shared flags](#shared-flags): ${shared.join(", ")}`] : [],
    ];
  };
  return [
    "# The command line\n",
    "`tickwright COMMAND --help` prints the same. A flag wins over its variable. Write `./farm` " +
    "for a folder that is named like a built-in game.",
    ...commands.flatMap(section),
    "\n## Shared flags\n",
    ...[...new Set(commands.flatMap(({ options }) => options))].filter(isShared).map(flagEntry),
  ];
}
