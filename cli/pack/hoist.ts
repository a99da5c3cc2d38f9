import { parse } from "acorn";

/**
 * Moves a script's imports to a new first line. Deno counts its way to the line and column of each
 * import at every start, and in a script of megabytes that took a fifth of the time.
 */
export function withImportsFirst(script: string): string {
  const { body } = parse(script, { ecmaVersion: "latest", sourceType: "module" });
  let [imports, rest, copied] = ["", "", 0];
  for (const { type, start, end } of body) {
    if (type !== "ImportDeclaration") continue;
    imports += `${script.slice(start, end).replaceAll("\n", " ")};`;
    rest += `${script.slice(copied, start)};`;
    copied = end;
  }
  return `${imports}\n${rest}${script.slice(copied)}`;
}
