import { qualify, unknown } from "../content/names.ts";
import { type Findings, suggest } from "../content/problem.ts";
import { flatCheck } from "../content/quick.ts";
import type { Formats } from "../content/validate.ts";
import type { Context } from "../plugin/context.ts";
import type { Plugin } from "../plugin/plugin.ts";
import { type Schema, t } from "../plugin/schema.ts";
import { ColumnTable } from "../world/columns.ts";
import type { JsonObject } from "../world/json.ts";
import { Layout, type Slot } from "../world/store.ts";
import { JsonTable, type Table } from "../world/table.ts";
import type { Trie } from "../world/trie.ts";
import { LoadedPlugin, type Member } from "./loaded.ts";

/** A function of a plugin's that the engine calls. */
export interface Handler {
  plugin: LoadedPlugin;
  /** How reports name it: `hook onDayStart`. */
  label: string;
  run(ctx: Context, ...args: never[]): unknown;
  /** A mod's handler that runs in its place. */
  replacement?: Handler;
}

export interface Method extends Handler {
  name: string;
  kind: "command" | "query";
  role: "player" | "author";
  hostOnly: boolean;
  description: string;
  params: Schema<JsonObject>;
  /** Whether a built-in plugin may be handed these params as they are. */
  takes(params: unknown, scope: Formats): boolean;
  result: Schema | undefined;
  /** Whether what `run` returns is canonical already. */
  sealed: boolean;
  /** A command's `beforeX` hooks, or a query's adjustments, in load order. */
  hooks: Handler[];
}

export interface ComponentType {
  name: string;
  /** How errors name it. */
  label: string;
  plugin: LoadedPlugin;
  schema: Schema;
  table: Table;
}

export interface KindType {
  plugin: LoadedPlugin;
  schema: Schema;
  check: Handler | undefined;
}

/** An `onX` hook gets the event's data; `onEvent` gets the whole event. */
export type Reaction = Handler & { whole: boolean };

/** Whether only built-in plugins see a call's params and result, which then need no defences. */
export function inHouse(method: Method, caller: LoadedPlugin | undefined): boolean {
  // Mods load last, so if any has a hook here, the last hook is a mod's.
  return caller?.isMod === false && !method.plugin.isMod && !method.hooks.at(-1)?.plugin.isMod;
}

/** The engine's own machinery, which no hook may stand before or adjust. */
const SEALED = new Set(["mod", "rule"]);

/** `shop.buy` as `ShopBuy`, for the name of a hook. */
export function hookCase(name: string): string {
  return name.replace(/(?:^|[._-]+)(.)/g, (_, letter) => letter.toUpperCase());
}

/** Everything that a game's plugins declare, by name, and where a world keeps each thing. */
export class Registry {
  readonly layout: Layout = new Layout();
  readonly seed: Slot<number> = this.layout.slot();
  readonly tick: Slot<number> = this.layout.slot();
  readonly lastId: Slot<number> = this.layout.slot();
  /** For each entity, the id of the plugin that spawned it. */
  readonly owners: Slot<Trie<string>> = this.layout.slot();
  /** What a loaded save held for mods and content that are not installed. */
  readonly aside: Slot<JsonObject> = this.layout.slot();

  /** In load order. */
  readonly plugins: Map<string, LoadedPlugin> = new Map();
  readonly methods: Map<string, Method> = new Map();
  readonly components: Map<string, ComponentType> = new Map();
  readonly kinds: Map<string, KindType> = new Map();
  readonly events: Map<string, { plugin: LoadedPlugin; schema: Schema<JsonObject> }> = new Map();
  readonly systems: (Handler & { every: number })[] = [];
  /** For each plugin that has any, its timers' handlers by name. */
  readonly timers: Map<LoadedPlugin, Map<string, Handler>> = new Map();
  readonly options: Schema<JsonObject>;
  readonly #reactions: (Reaction & { name: string })[] = [];
  readonly #reactionsByType = new Map<string, Reaction[]>();

  /** If a built-in plugin that the game leaves out declares this name, says to add it. */
  lacking(part: "components" | "content" | "commands", name: string): string | undefined {
    const [prefix, command] = name.split(".");
    const plugin = this.catalogue.find(({ id, [part]: declared = {} }) =>
      !this.plugins.has(id!) &&
      (part === "commands"
        ? id === prefix && Object.hasOwn(declared, command)
        : Object.hasOwn(declared, name))
    );
    return plugin && `"${name}" needs the plugin "${plugin.id}". Add it to plugins in game.yaml.`;
  }

  constructor(
    members: readonly Member[],
    findings: Findings,
    private catalogue: readonly Plugin[] = [],
  ) {
    const options = new Map<string, Schema>();
    for (const member of members) this.#declare(member, options, findings);
    this.options = t.object(Object.fromEntries(options)) as Schema<JsonObject>;
    for (const member of members) this.#attach(member, findings);
    for (const member of members) this.#replace(member, findings);
  }

  /** The commands that a hook may stand before, or the queries that may be adjusted. */
  hookable(kind: Method["kind"]): Method[] {
    return [...this.methods.values()]
      .filter((method) => method.kind === kind && !SEALED.has(method.plugin.id));
  }

  reactionsTo(type: string): readonly Reaction[] {
    let reactions = this.#reactionsByType.get(type);
    if (!reactions) {
      const name = `on${hookCase(type)}`;
      reactions = this.#reactions.filter((reaction) => reaction.whole || reaction.name === name);
      if (this.events.has(type)) this.#reactionsByType.set(type, reactions);
    }
    return reactions;
  }

  #declare(member: Member, options: Map<string, Schema>, findings: Findings): void {
    const plugin = new LoadedPlugin(member, this.plugins.size, this.layout);
    const { definition, id, speaker: { mod } } = plugin;
    const add = <T>(table: Map<string, T>, what: string, name: string, value: T): void => {
      if (table.has(name)) {
        findings.error(
          member.locate(name.replace(/^.*[.:]/, "")),
          `"${id}" declares ${what} "${name}", which is taken`,
        );
      } else table.set(name, value);
    };
    add(this.plugins, "the id", id, plugin);

    for (const kind of ["command", "query"] as const) {
      const declared = kind === "command" ? definition.commands : definition.queries;
      for (const [short, method] of Object.entries(declared ?? {})) {
        const name = `${id}.${short}`;
        const params = t.object(method.params ?? {}) as Schema<JsonObject>;
        add(this.methods, "the method", name, {
          name,
          kind,
          plugin,
          label: `${kind} ${name}`,
          role: kind === "query" ? "player" : definition.commands![short].role ?? "author",
          hostOnly: kind === "command" && definition.commands![short].hostOnly === true,
          description: method.description,
          params,
          takes: flatCheck(params),
          result: method.result,
          sealed: method.sealed === true && !plugin.isMod,
          run: method.run,
          hooks: [],
        });
        for (const taken of ["world", "actor"].filter((param) => method.params?.[param])) {
          findings.error(
            member.locate(short, taken),
            `${name}: every method has "${taken}" already`,
          );
        }
      }
    }
    for (const [short, component] of Object.entries(definition.components ?? {})) {
      const name = qualify(mod, short);
      add(this.components, "the component", name, {
        name,
        label: `component ${name}`,
        plugin,
        ..."columns" in component
          ? {
            table: new ColumnTable(this.layout, plugin.quota, component.columns),
            schema: t.object(
              Object.fromEntries(component.columns.map((key) => [key, t.number({ default: 0 })])),
              { description: component.description },
            ),
          }
          : {
            table: new JsonTable(this.layout, plugin.quota, component.indexes ?? []),
            schema: component.schema,
          },
      });
    }
    for (const [name, { schema, check }] of Object.entries(definition.content ?? {})) {
      add(this.kinds, "the content kind", qualify(mod, name), {
        plugin,
        schema,
        check: check && { plugin, label: `check of ${name}`, run: check },
      });
    }
    for (const [type, fields] of Object.entries(definition.events ?? {})) {
      add(this.events, "the event", type, {
        plugin,
        schema: t.object(fields) as Schema<JsonObject>,
      });
    }
    for (const [name, schema] of Object.entries(definition.options ?? {})) {
      add(options, "the option", name, schema);
    }
    definition.systems?.forEach(({ name, every = 1, run }, i) => {
      this.systems.push({ plugin, label: `system ${name ?? i + 1}`, every, run });
    });
    if (definition.timers) {
      const timers = Object.entries(definition.timers)
        .map(([name, run]) => [name, { plugin, label: `timer ${name}`, run }] as const);
      this.timers.set(plugin, new Map(timers));
    }
  }

  #replace({ id, definition, locate }: Member, findings: Findings): void {
    if (!definition.replace) return;
    const timers = [...this.timers.values()].flatMap((handlers) => [...handlers.values()]);
    const replaceable = new Map(
      [...this.#reactions, ...this.systems, ...timers].filter(({ plugin }) => !plugin.isMod)
        .map((handler) => [`${handler.plugin.id}.${handler.label.split(" ")[1]}`, handler]),
    );
    for (const [name, run] of Object.entries(definition.replace)) {
      const original = replaceable.get(name);
      if (!original) {
        findings.error(
          locate("replace", name),
          `mod "${id}": replace: ${unknown("handler", name, replaceable)}`,
        );
        continue;
      }
      const rival = original.replacement?.plugin.id;
      if (rival) {
        findings.warn(
          locate("replace", name),
          `the mods "${rival}" and "${id}" both replace ${name}; "${id}" loads later and wins`,
        );
      }
      original.replacement = {
        plugin: this.plugins.get(id)!,
        label: `replacement of ${name}`,
        run,
      };
    }
  }

  #attach(member: Member, findings: Findings): void {
    const plugin = this.plugins.get(member.id)!;
    const commands = new Map(
      this.hookable("command").map((command) => [`before${hookCase(command.name)}`, command]),
    );
    const known = [
      "onEvent",
      ...[...this.events.keys()].map((type) => `on${hookCase(type)}`),
      ...commands.keys(),
    ];
    // These are warnings because the other side may be an optional mod that is not installed.
    const stray = (part: string, what: string, name: string, choices: string[]): void => {
      if (!member.isMod || choices.includes(name)) return;
      findings.warn(
        member.locate(part, name),
        `mod "${member.id}": nothing declared matches ${what} "${name}".${suggest(name, choices)}`,
      );
    };

    for (const [name, run] of Object.entries(plugin.definition.hooks ?? {})) {
      const hook = { plugin, label: `hook ${name}`, run };
      stray("hooks", "the hook", name, known);
      if (name.startsWith("before")) commands.get(name)?.hooks.push(hook);
      else this.#reactions.push({ ...hook, name, whole: name === "onEvent" });
    }
    const queries = this.hookable("query");
    for (const [name, run] of Object.entries(plugin.definition.adjust ?? {})) {
      stray("adjust", "the adjustment of", name, queries.map((query) => query.name));
      queries.find((query) => query.name === name)?.hooks
        .push({ plugin, label: `adjustment of ${name}`, run });
    }
  }
}
