import { type Linkable, type Naming, quote, rewrite } from "./rewrite.ts";

/** The global list that holds the exports of the units that have run. */
export const UNITS = "$units";

/** A module as a script of its own. */
export type Unit = {
  file: string;
  code: string;
  /** For each exported name, an expression that gives its value once the units that it names have run. */
  exports: Record<string, string>;
};

/** For trusted modules that have no cycle and no `export *`, given in the order they run. */
export function unitsOf(modules: readonly Linkable[]): Unit[] {
  const files = modules.map(({ module }) => module.file);
  const naming: Naming = {
    exportsOf: (file) => `${UNITS}[${files.indexOf(file)}]`,
    unnamed: `${UNITS}_default`,
  };
  return modules.map((module, i) => {
    const { body, exports } = rewrite(module, naming);
    const members = [...exports].map(([name, value]) => `${quote(name)}: ${value}`);
    const code = `${UNITS}[${i}] = ((${UNITS}) => { ${body}\nreturn { ${members} }; })(${UNITS});`;
    return { file: files[i], code, exports: Object.fromEntries(exports) };
  });
}
