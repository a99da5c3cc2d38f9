/**
 * The machine forgets whatever a hook writes outside `ctx`, so such a write cannot break a game.
 * It would only puzzle the author, and these checks say so at load.
 */
import type { AnyNode } from "acorn";
import type { Module, Reference, Variable } from "./parse.ts";

const ADVICE = "the change would be lost when the hook returns, so keep the value in ctx.state";

const ARRAY_MUTATORS = "copyWithin fill pop push reverse shift sort splice unshift".split(" ");
const COLLECTION_MUTATORS = ["add", "clear", "delete", "set"];
const COLLECTIONS = ["Map", "Set", "WeakMap", "WeakSet"];

export function checkHiddenState(module: Module): void {
  const [top] = module.scopes;
  const variables = module.scopes
    .filter((scope) => scope.variableScope === top)
    .flatMap((scope) => scope.variables);

  for (const variable of variables) {
    // With a default value in a pattern, one identifier has two references.
    const uses = new Map(variable.references.map((use) => [use.identifier, use]));
    for (const [identifier, use] of uses) {
      if (runsAtLoad(use)) continue;
      if (use.isWrite()) {
        module.report(
          identifier,
          `a function reassigns the module variable "${variable.name}": ${ADVICE}`,
        );
      } else if (isMutated(module, variable, identifier) && isInHook(module, identifier)) {
        module.report(
          identifier,
          `a hook changes the module variable "${variable.name}": ${ADVICE}`,
        );
      }
    }
  }
}

function runsAtLoad({ from }: Reference): boolean {
  return from.variableScope.type === "module";
}

/** Whether this use is `x.a = 1`, `x.a++`, `delete x.a` or, for a known type, `x.push(1)`. */
function isMutated({ parents }: Module, variable: Variable, identifier: AnyNode): boolean {
  let target = identifier;
  let parent = parents.get(target)!;
  while (parent.type === "MemberExpression" && parent.object === target) {
    target = parent;
    parent = parents.get(target)!;
  }
  if (target.type !== "MemberExpression") return false;
  if (parent.type === "AssignmentExpression") return parent.left === target;
  if (parent.type === "UpdateExpression") return true;
  if (parent.type === "UnaryExpression") return parent.operator === "delete";
  return parent.type === "CallExpression" && parent.callee === target &&
    target.object === identifier && !target.computed && target.property.type === "Identifier" &&
    mutatorsOf(variable).includes(target.property.name);
}

function mutatorsOf({ defs: [definition] }: Variable): string[] {
  const node = definition?.node;
  if (node?.type !== "VariableDeclarator" || node.id.type !== "Identifier") return [];
  if (node.init?.type === "ArrayExpression") return ARRAY_MUTATORS;
  const isCollection = node.init?.type === "NewExpression" &&
    node.init.callee.type === "Identifier" && COLLECTIONS.includes(node.init.callee.name);
  return isCollection ? COLLECTION_MUTATORS : [];
}

/**
 * Whether `node` is in a function written directly in the argument of `definePlugin`. Any other
 * function might be filling a table at load, which is fine.
 */
function isInHook({ parents }: Module, node: AnyNode): boolean {
  let inHook = false;
  for (let at = parents.get(node); at; at = parents.get(at)) {
    if (at.type === "FunctionExpression" || at.type === "ArrowFunctionExpression") inHook = true;
    else if (at.type === "CallExpression" && isDefinePlugin(at.callee)) return inHook;
    else if (!["Property", "ObjectExpression", "ArrayExpression"].includes(at.type)) inHook = false;
  }
  return false;
}

function isDefinePlugin(callee: AnyNode): boolean {
  return callee.type === "Identifier" && callee.name === "definePlugin";
}
