import type { AnyNode, ExportDefaultDeclaration, Identifier, Literal } from "acorn";
import type { Module } from "./parse.ts";

export interface Linkable {
  module: Module;
  /** The file that each of the module's import specifiers means. */
  targets: ReadonlyMap<string, string>;
}

/** A module as statements that can stand in a function, on the lines that they had. */
export interface Rewritten {
  body: string;
  /** For each exported name, an expression that gives its current value. */
  exports: Map<string, string>;
  /** The files of `export * from`. */
  stars: string[];
  /** The names that it uses from other files. */
  needs: { file: string; name: string; node: AnyNode }[];
}

export interface Naming {
  /** An expression for the exports of a file. */
  exportsOf(file: string): string;
  /** A variable for a default export, which no source uses. */
  unnamed: string;
}

const LOOPS = ["WhileStatement", "DoWhileStatement", "ForStatement"];
const EXPORT_DEFAULT = /export(?:\s|\/\*[^]*?\*\/|\/\/.*)+default/y;

export function rewrite({ module, targets }: Linkable, naming: Naming): Rewritten {
  const { code, parents, scopes, tree } = module;
  const result: Rewritten = { body: "", exports: new Map(), stars: [], needs: [] };
  const edits: { start: number; end: number; text: string }[] = [];
  const replace = (start: number, end: number, text: string): void => {
    edits.push({ start, end, text: text + code.slice(start, end).replace(/[^\n]+/g, "") });
  };
  const fileOf = (source: Literal): string => targets.get(String(source.value)) ?? "";
  const member = (file: string, name: string): string =>
    naming.exportsOf(file) + (/^[a-z_$][\w$]*$/i.test(name) ? `.${name}` : `[${quote(name)}]`);

  // Every use of an import reads the exporting module afresh, which is what makes cycles work.
  const imported = new Map<string, string>();
  const declaredBy = new Map<AnyNode, string[]>();
  for (const { name, defs, references } of scopes[0].variables) {
    for (const { node, parent } of defs) {
      const declaration = node.type === "VariableDeclarator" ? parent! : node;
      declaredBy.set(declaration, [...declaredBy.get(declaration) ?? [], name]);
    }
    const { node, parent } = defs[0];
    if (parent?.type !== "ImportDeclaration") continue;
    const file = fileOf(parent.source);
    const wanted = node.type === "ImportSpecifier" ? nameOf(node.imported) : "default";
    const whole = node.type === "ImportNamespaceSpecifier";
    const value = whole ? naming.exportsOf(file) : member(file, wanted);
    imported.set(name, value);
    const uses = [...new Set<AnyNode>(references.map(({ identifier }) => identifier))]
      .filter((use) => parents.get(use)?.type !== "ExportSpecifier");
    if (uses.length > 0 && !whole) result.needs.push({ file, name: wanted, node });
    for (const use of uses) {
      replace(use.start, use.end, isShorthand(module, use) ? `${name}: ${value}` : value);
    }
  }

  function exportDefault({ start, end, declaration }: ExportDefaultDeclaration): void {
    EXPORT_DEFAULT.lastIndex = start;
    const keywordsEnd = start + EXPORT_DEFAULT.exec(code)![0].length;
    const [name] = declaredBy.get(declaration) ?? [];
    replace(start, keywordsEnd, name ? "" : `const ${naming.unnamed} =`);
    if (!name) replace(end, end, ";");
    result.exports.set("default", name ?? naming.unnamed);
  }

  for (const statement of tree.body) {
    const { start, end } = statement;
    if (statement.type === "ImportDeclaration") {
      replace(start, end, ";");
    } else if (statement.type === "ExportDefaultDeclaration") {
      exportDefault(statement);
    } else if (statement.type === "ExportAllDeclaration") {
      const file = fileOf(statement.source);
      if (statement.exported) {
        result.exports.set(nameOf(statement.exported), naming.exportsOf(file));
      } else result.stars.push(file);
      replace(start, end, ";");
    } else if (statement.type === "ExportNamedDeclaration") {
      const { declaration, source, specifiers } = statement;
      replace(start, declaration?.start ?? end, ";");
      for (const name of declaration && declaredBy.get(declaration) || []) {
        result.exports.set(name, name);
      }
      for (const { local, exported } of specifiers) {
        const name = nameOf(local);
        const value = source ? member(fileOf(source), name) : imported.get(name) ?? name;
        result.exports.set(nameOf(exported), value);
      }
    }
  }

  // QuickJS keeps no position for `while (true) {}`, and would blame the line before it. An
  // expression statement has one, and is then optimised away.
  for (const [node, parent] of parents) {
    if (!parent || !LOOPS.includes(parent.type)) continue;
    if (node.type === "BlockStatement") replace(node.start + 1, node.start + 1, "0;");
    if (node.type === "EmptyStatement") replace(node.start, node.start, "0");
  }

  let copied = 0;
  for (const { start, end, text } of edits.sort((a, b) => a.start - b.start || a.end - b.end)) {
    result.body += code.slice(copied, start) + text;
    copied = end;
  }
  result.body += code.slice(copied);
  return result;
}

/** A string literal that stays on one line in every engine. */
export function quote(text: string): string {
  return JSON.stringify(text).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
}

function nameOf(node: Identifier | Literal): string {
  return node.type === "Identifier" ? node.name : String(node.value);
}

/** Whether the identifier is the `x` of `{ x }` or `{ x = 1 }`. */
function isShorthand({ parents }: Module, identifier: AnyNode): boolean {
  let parent = parents.get(identifier);
  if (parent?.type === "AssignmentPattern" && parent.left === identifier) {
    parent = parents.get(parent);
  }
  return parent?.type === "Property" && parent.shorthand;
}
