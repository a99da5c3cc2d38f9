import { type Folder, startOf } from "../engine/content/folder.ts";
import type { Findings } from "../engine/content/problem.ts";

const WINDOWS_RULES: [RegExp, string][] = [
  [/[<>:"\\|?*\p{Cc}]/u, 'has a control character or one of < > : " \\ | ? *'],
  [/[. ]$/, "ends with a full stop or a space"],
  [/^(con|prn|aux|nul|(com|lpt)[1-9\xb9\xb2\xb3]) *(\.|$)/i, "is that of a device"],
];

/** Reports the paths that work here and would break on another system. */
export function checkPaths(folder: Folder, findings: Findings): void {
  const seen = new Set<string>();
  const folded = new Map<string, string>();
  for (const file of folder.paths) {
    let path = "";
    for (const name of file.split("/")) {
      const parent = path;
      path += parent ? `/${name}` : name;
      if (seen.has(path)) continue;
      seen.add(path);
      const wrong = (message: string): void => findings.error(startOf(folder, file), message);
      const [, why] = WINDOWS_RULES.find(([pattern]) => pattern.test(name)) ?? [];
      if (why) wrong(`Windows cannot hold the name "${name}", which ${why}. Rename it.`);
      const key = `${parent}/${name.normalize().toLowerCase()}`;
      const twin = folded.get(key);
      if (twin === undefined) folded.set(key, path);
      else {
        wrong(
          `"${path}" and "${twin}" differ only in letter case or in how accents are encoded, ` +
            "so Windows or macOS takes them for one. Rename one.",
        );
      }
    }
  }
}
