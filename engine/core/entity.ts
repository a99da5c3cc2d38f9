import { definePlugin, t } from "../plugin/mod.ts";
import { Activation } from "../sim/activation.ts";
import { isObject, type Json, type JsonObject } from "../world/json.ts";
import { validate } from "../content/validate.ts";
import { followTemplates, type TemplateState } from "./templates.ts";

const COMPONENTS = t.components();

export default definePlugin({
  id: "entity",
  description: "Entities made of any plugin's components, and templates for them.",
  content: { entity: { schema: t.components({ description: "A template: components by name." }) } },
  components: { template: { schema: t.object({ id: t.ref("entity") }), indexes: [["id"]] } },
  ids: ["state.templates.{entity}"],
  state: { templates: {} } as TemplateState,
  hooks: { onContentChange: followTemplates },
  events: { entitySpawn: { entity: t.integer() } },
  commands: {
    spawn: {
      description: "Makes an entity from a template, from components, or from both.",
      params: {
        from: t.optional(t.ref("entity")),
        components: t.record(t.json(), {
          default: {},
          description: "Components by name. Their fields go over the template's.",
        }),
      },
      result: t.object({ entity: t.integer() }),
      run(ctx, { from, components }): { entity: number } {
        const { runner, caller, plugin } = Activation.of(ctx);
        const scope = caller?.isMod ? runner.content.scopeOf(caller) : runner.content.outside;
        const merged: Record<string, Json> = from === undefined
          ? {}
          : { ...ctx.content("entity", from) as JsonObject, template: { id: from } };
        for (const [name, value] of Object.entries(scope.ownFirst(components))) {
          const base = merged[name];
          merged[name] = isObject(base) && isObject(value) ? { ...base, ...value } : value;
        }
        const checked = validate(COMPONENTS, merged, scope, "entity.spawn");
        // What a mod spawns is the mod's: it counts toward its quota and leaves when it does.
        const entity = runner.entities.spawn(caller?.isMod ? caller : plugin, checked);
        if (from !== undefined) ctx.state.templates[from] ??= ctx.content("entity", from)!;
        ctx.emit("entitySpawn", { entity });
        return { entity };
      },
    },
    remove: {
      description: "Removes an entity that `entity.spawn` or the calling mod made.",
      params: { entity: t.integer() },
      run(ctx, { entity }): void {
        const { runner: { entities }, caller, plugin } = Activation.of(ctx);
        const owner = entities.ownerOf(entity);
        if (owner === undefined) ctx.refuse(`There is no entity ${entity}.`);
        if (caller?.isMod && owner !== plugin.id && owner !== caller.id) {
          ctx.refuse(`Entity ${entity} belongs to "${owner}".`);
        }
        entities.remove(entity);
      },
    },
  },
  queries: {
    first: {
      description: "The oldest entity made from a template, or null: how an effect names a thing.",
      params: { template: t.ref("entity") },
      result: t.union([t.integer(), t.null()]),
      run: (ctx, { template }) => ctx.find("template", { id: template })[0] ?? null,
    },
  },
});
