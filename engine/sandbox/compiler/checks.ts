import type { AnyNode } from "acorn";
import type { Module } from "./parse.ts";

const SYNCHRONOUS = "hooks are synchronous, so use ctx.after to do something later";

/** Reports the parts of the language that have no meaning in a mod. */
export function checkModule(module: Module): void {
  const { parents, report } = module;
  const inFunction = (node: AnyNode | undefined): boolean => {
    while (node && !("async" in node)) node = parents.get(node);
    return node !== undefined;
  };

  for (const [node, parent] of parents) {
    if (node.type === "ImportExpression") {
      report(node, "import() is not available in a mod: use an import at the top of the file");
    } else if (node.type === "MetaProperty" && node.meta.name === "import") {
      report(node, "import.meta is not available in a mod");
    } else if ("async" in node && node.async) {
      // A method's function starts at its parameters, after the keyword.
      const isMethod = parent?.type === "MethodDefinition" ||
        parent?.type === "Property" && parent.method;
      report(isMethod ? parent : node, `a mod cannot have async functions: ${SYNCHRONOUS}`);
    } else if (node.type === "AwaitExpression" || node.type === "ForOfStatement" && node.await) {
      if (!inFunction(node)) report(node, `a mod cannot use top-level await: ${SYNCHRONOUS}`);
    }
  }
  checkNamespaces(module);
}

/** Sucrase drops a namespace as if it held only types, which would fail only once it is used. */
function checkNamespaces({ source, scopes, report }: Module): void {
  const declared = source.matchAll(/^[ \t]*(?:export +)?namespace +([\w$]+)/gm);
  const names = new Set(Array.from(declared, (match) => match[1]));
  for (const { identifier } of scopes[0].through) {
    if (!names.delete(identifier.name)) continue;
    report(
      identifier,
      `namespace "${identifier.name}" cannot hold values: use a file or an object`,
    );
  }
}
