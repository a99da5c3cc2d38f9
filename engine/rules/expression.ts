/**
 * Conditions and other expressions: `time.now.season == "spring" and item.count("egg") >= 3`.
 * They can only call queries, so they change nothing, and they have no loops.
 */
import jsep from "jsep";
import { type Speaker, undeclared } from "../content/names.ts";
import { show, suggest } from "../content/problem.ts";
import type { Scope } from "../content/scope.ts";
import { describeMistake, type Mistake } from "../content/validate.ts";
import type { Schema } from "../plugin/schema.ts";
import type { Method } from "../sim/registry.ts";
import { type Json, type JsonObject, NOTHING } from "../world/json.ts";
import { BINARY, ExpressionError, FUNCTIONS, number } from "./operators.ts";

export { ExpressionError };

/** What an expression can see. */
export interface Surroundings {
  event: JsonObject;
  actor: string;
  tick: number;
  query(method: Method, params: JsonObject): Json;
}

export type Expression = (at: Surroundings) => Json;

const MAX_LENGTH = 1000;
const VARIABLES = ["event", "actor", "tick"] as const;

jsep.addBinaryOp("or", 1);
jsep.addBinaryOp("and", 2);
jsep.addBinaryOp("in", 7);
jsep.addUnaryOp("not");

/** A piece of an expression, and the shape of its value where that is known. */
interface Term {
  run: Expression;
  schema?: Schema;
}

/** Throws {@link ExpressionError} for bad syntax and for unknown queries, fields and ids. */
export function compileExpression(text: string, scope: Scope, author: Speaker): Expression {
  if (text.length > MAX_LENGTH) {
    throw new ExpressionError(`expected at most ${MAX_LENGTH} characters, found ${text.length}`);
  }
  let tree: jsep.Expression;
  try {
    tree = jsep(withPlainSpaces(text));
  } catch (error) {
    throw new ExpressionError(`cannot read ${show(text)}: ${(error as Error).message}`);
  }
  const { run } = new Compiler(scope, author).term(tree);
  return (at) => {
    try {
      return run(at);
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      throw new ExpressionError(`${error.message}, in ${show(text)}`);
    }
  };
}

/** Text that is copied from a page has no-break spaces. Those in quotes are kept. */
export function withPlainSpaces(text: string): string {
  return text.replace(/("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|\s/g, (_, quoted) => quoted ?? " ");
}

function memberOf(value: Json, field: string): Json {
  if (typeof value !== "object" || value === null || !Object.hasOwn(value, field)) return null;
  return (value as JsonObject)[field];
}

class Compiler {
  constructor(private scope: Scope, private author: Speaker) {}

  term(tree: jsep.Expression): Term {
    const node = tree as jsep.CoreExpression;
    switch (node.type) {
      case "Literal":
        if (typeof node.value === "number") number(node.value);
        return { run: () => node.value as Json };
      case "ArrayExpression": {
        if (node.elements.includes(null)) throw new ExpressionError("a list has a gap");
        const items = node.elements.map((item) => this.term(item!).run);
        return { run: (at) => items.map((item) => item(at)) };
      }
      case "Identifier": {
        const name = VARIABLES.find((variable) => variable === node.name);
        if (name) return { run: (at) => at[name] };
        throw new ExpressionError(
          `unknown name "${node.name}". Expected event, actor, tick, a query, or text in quotes.`,
        );
      }
      case "MemberExpression":
        return this.#query(node, []) ?? this.#member(node);
      case "CallExpression":
        return this.#query(node.callee, node.arguments) ?? this.#function(node);
      case "UnaryExpression": {
        const operand = this.term(node.argument).run;
        if (node.operator === "-") return { run: (at) => 0 - number(operand(at)) };
        if (node.operator === "!" || node.operator === "not") return { run: (at) => !operand(at) };
        throw new ExpressionError(`unknown operator ${node.operator}`);
      }
      case "BinaryExpression":
        return this.#binary(node);
      case "ConditionalExpression": {
        const [test, yes, no] = [node.test, node.consequent, node.alternate]
          .map((part) => this.term(part).run);
        return { run: (at) => test(at) ? yes(at) : no(at) };
      }
      default:
        throw new ExpressionError("expected one expression, with an operator between its parts");
    }
  }

  #binary(node: jsep.BinaryExpression): Term {
    const { operator } = node;
    const first = node.left as jsep.CoreExpression;
    const { run: left, schema } = this.term(first);
    const right = this.term(node.right).run;
    if (["==", "!=", "in"].includes(operator)) this.#checkCompared(schema, node.right);
    if (operator === "and" || operator === "&&") return { run: (at) => left(at) && right(at) };
    if (operator === "or" || operator === "||") return { run: (at) => left(at) || right(at) };
    if (first.type === "UnaryExpression" && first.operator === "not") {
      throw new ExpressionError(
        `"not" binds tighter than ${operator}: write not (a ${operator} b)`,
      );
    }
    const apply = BINARY.get(operator);
    if (!apply) {
      throw new ExpressionError(`unknown operator ${operator}.${suggest(operator, BINARY.keys())}`);
    }
    return { run: (at) => apply(left(at), right(at)) };
  }

  /** `time.now.season == "fall"` can never hold in a game whose season is `autumn`. */
  #checkCompared(schema: Schema | undefined, tree: jsep.Expression): void {
    if (!schema?.enum && schema?.format !== "ref") return;
    const node = tree as jsep.CoreExpression;
    const mistakes: Mistake[] = [];
    for (const item of node.type === "ArrayExpression" ? node.elements : [node]) {
      if (typeof item?.value === "string") this.scope.part(schema, item.value, [], mistakes);
    }
    if (mistakes[0]) throw new ExpressionError(mistakes[0].message);
  }

  #member(node: jsep.MemberExpression): Term {
    const holder = this.term(node.object);
    const name = node.computed ? undefined : (node.property as jsep.Identifier).name;
    const fields = holder.schema?.properties;
    if (name !== undefined && fields && !Object.hasOwn(fields, name)) {
      throw new ExpressionError(`unknown field "${name}".${suggest(name, Object.keys(fields))}`);
    }
    if (name !== undefined) {
      return { schema: fields?.[name], run: (at) => memberOf(holder.run(at), name) };
    }
    const key = this.term(node.property).run;
    return { run: (at) => memberOf(holder.run(at), String(key(at))) };
  }

  #function(node: jsep.CallExpression): Term {
    const name = String(node.callee.name ?? "");
    const apply = FUNCTIONS.get(name);
    if (!apply) {
      throw new ExpressionError(`unknown function "${name}".${suggest(name, FUNCTIONS.keys())}`);
    }
    const operands = node.arguments.map((argument) => this.term(argument).run);
    return { run: (at) => number(apply(...operands.map((operand) => number(operand(at))))) };
  }

  /** `plugin.query`, if that is what `tree` is. Its arguments go to the params in order. */
  #query(tree: jsep.Expression, given: jsep.Expression[]): Term | undefined {
    const node = tree as jsep.CoreExpression;
    if (node.type !== "MemberExpression" || node.computed) return undefined;
    const plugin = node.object.type === "Identifier" ? String(node.object.name) : undefined;
    if (plugin === undefined || VARIABLES.some((name) => name === plugin)) return undefined;
    const { methods } = this.scope.registry;
    const name = `${plugin}.${node.property.name}`;
    // A hyphen in a mod's id would read as a minus, so an underscore stands for it.
    const method = methods.get(name) ??
      methods.get(`${plugin.replaceAll("_", "-")}.${node.property.name}`);
    if (method?.kind !== "query") {
      const queries = [...methods.values()].filter(({ kind }) => kind === "query");
      throw new ExpressionError(
        method
          ? `${name} is a command, and an expression may only use queries`
          : `unknown query "${name}".${suggest(name, queries.map((query) => query.name))}`,
      );
    }
    const objection = undeclared(this.author, method.plugin.id, name);
    if (objection) throw new ExpressionError(objection);

    const fields = Object.entries(method.params.properties!);
    const missing = fields.slice(given.length).some(([key]) =>
      method.params.required!.includes(key)
    );
    if (missing || given.length > fields.length) {
      const usage = `${name}(${fields.map(([key]) => key).join(", ")})`;
      throw new ExpressionError(`expected ${usage}, found ${given.length} arguments`);
    }
    const mistakes: Mistake[] = [];
    const params = given.map((argument, i) => {
      const [key, schema] = fields[i];
      if (argument.type === "Literal") this.scope.part(schema, argument.value, [key], mistakes);
      return [key, this.term(argument).run] as const;
    });
    if (mistakes[0]) throw new ExpressionError(`${name}: ${describeMistake(mistakes[0])}`);
    return {
      schema: method.result,
      run: params.length === 0 ? (at) => at.query(method, NOTHING) : (at) => {
        const values: Record<string, Json> = {};
        for (const [key, run] of params) values[key] = run(at);
        return at.query(method, values);
      },
    };
  }
}
