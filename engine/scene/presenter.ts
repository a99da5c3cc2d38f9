import { validate } from "../content/validate.ts";
import { evaluate } from "../core/rule.ts";
import type { GameManifest } from "../game/manifest.ts";
import type { Action, Region } from "../plugin/plugin.ts";
import type { Schema } from "../plugin/schema.ts";
import type { LoadedPlugin } from "../sim/loaded.ts";
import type { Handler } from "../sim/registry.ts";
import type { Runner } from "../sim/runner.ts";
import { canonical, type JsonObject, NOTHING } from "../world/json.ts";
import type { Samples } from "./dashboard.ts";
import { MAX_LAMPS } from "./lamp.ts";
import type { Panel } from "./panel.ts";
import { MAX_RASTER_SIDE, MAX_RASTERS } from "./raster.ts";
import type { Control, Drawing, Scene, Stage } from "./scene.ts";
import { ACTIONS, CONTROLS, DRAWING, PANEL, STAGE } from "./schemas.ts";
import type { Ending } from "./theme.ts";
import { everyWidget } from "./walk.ts";

const MAX_ACTIONS = 256;

/** Asks each plugin what one actor sees and can do. Run it read-only, and undo it afterwards. */
export class Presenter {
  readonly #plugins: LoadedPlugin[];

  constructor(private runner: Runner, private actor: string) {
    this.#plugins = [...runner.registry.plugins.values()];
  }

  actions(skip: readonly string[] = []): Action[] {
    const offered = new Map<string, Action>();
    for (const plugin of this.#plugins) {
      for (
        const action
          of this.#ask<Action[]>(plugin, "actions", plugin.definition.actions, ACTIONS) ?? []
      ) {
        if (skip.includes(action.method)) continue;
        const key = JSON.stringify([action.method, action.params]);
        if (offered.size < MAX_ACTIONS && !offered.has(key) && this.#allowed(plugin, action)) {
          offered.set(key, action);
        }
      }
    }
    return [...offered.values()];
  }

  scene({ title, tileSize, view, background, score }: GameManifest): Scene {
    const stage: Stage = { place: "", ...view, focus: { x: view.width / 2, y: view.height / 2 } };
    for (const plugin of this.#plugins) {
      Object.assign(stage, this.#ask(plugin, "stage", plugin.definition.stage, STAGE));
    }
    if (stage.music !== undefined && stage.variant !== undefined) {
      const varied = `${stage.music}-${stage.variant}`;
      if (this.runner.content.ids("music", {}).has(varied)) stage.music = varied;
    }
    ({ tileSize, view } = stage.lens ?? { tileSize, view });
    const scene: Scene = {
      title,
      tileSize,
      view,
      background,
      stage,
      tiles: {},
      sprites: {},
      overlays: {},
      panels: {},
      controls: {},
    };
    let order = 0;
    const args = [canonical(stage), canonical(regionOf(stage, view))];
    for (const plugin of this.#plugins) {
      const { layers = {}, panels = {}, controls } = plugin.definition;
      for (const [name, run] of Object.entries(layers)) {
        const drawing = this.#ask<Drawing>(plugin, `layer ${name}`, run, DRAWING, args);
        if (drawing) this.#draw(scene, `${plugin.id}.${name}.`, drawing);
        if (drawing) this.#chart(scene, `${plugin.id}.${name}.`, drawing, plugin);
      }
      for (const [name, run] of Object.entries(panels)) {
        const panel = this.#ask<Panel>(plugin, `panel ${name}`, run, PANEL);
        order += 1;
        if (panel) scene.panels[`${plugin.id}.${name}`] = { ...panel, order };
      }
      const own = this.#ask<Record<string, Control>>(plugin, "controls", controls, CONTROLS) ?? {};
      for (const name in own) scene.controls[`${plugin.id}.${name}`] = own[name];
    }
    this.#addHistories(scene);
    const ending = this.#ending(score);
    return ending ? { ...scene, ending } : scene;
  }

  /** They stand beside the panels, so that no mod handles them and a patch leaves them out. */
  #addHistories(scene: Scene): void {
    const samples = this.runner.registry.methods.get("game.samples")!;
    if (samples.hooks.length === 0) return;
    const names = Object.values(scene.panels)
      .flatMap(({ header = [], children }) => everyWidget([...header, ...children]))
      .flatMap((it) => it.type === "chart" ? it.series : it.type === "stat" ? [it] : [])
      .flatMap(({ history }) => history ?? []);
    for (const history of new Set(names)) {
      (scene.histories ??= {})[history] = this.runner
        .call(samples, { history }, this.actor, samples.plugin) as Samples;
    }
  }

  #ending(score: string | undefined): Ending | undefined {
    const { runner, actor } = this;
    const theme = runner.registry.plugins.get("theme")!;
    return runner.contain(theme, "ending", () => {
      const ending = runner.call(runner.registry.methods.get("theme.ending")!, NOTHING, actor);
      if (!ending || score === undefined) return ending ?? undefined;
      const label = runner.content.settings.get("theme")!.score;
      const value = Number(evaluate(runner, score, NOTHING, actor)) || 0;
      return { ...ending as JsonObject, ...label && { score: { label, value } } };
    }) as Ending | undefined;
  }

  #draw(scene: Scene, prefix: string, drawing: Drawing): void {
    const { tiles = {}, sprites = {}, overlays = {}, pictures = {}, lamps = {} } = drawing;
    const art = this.runner.content.ids("sprite", {});
    const { variant } = scene.stage;
    const vary = (id: string): string =>
      variant !== undefined && art.has(`${id}-${variant}`) ? `${id}-${variant}` : id;
    for (const [key, block] of Object.entries(tiles)) {
      scene.tiles[prefix + key] = { ...block, palette: block.palette.map(vary) };
    }
    for (const [key, sprite] of Object.entries(sprites)) {
      scene.sprites[prefix + key] = { ...sprite, sprite: vary(sprite.sprite) };
    }
    for (const key in pictures) (scene.pictures ??= {})[prefix + key] = pictures[key];
    const room = MAX_LAMPS - Object.keys(scene.lamps ?? {}).length;
    for (const key of Object.keys(lamps).slice(0, room)) {
      (scene.lamps ??= {})[prefix + key] = lamps[key];
    }
    for (const [key, id] of Object.entries(overlays)) scene.overlays[prefix + key] = vary(id);
  }

  /** A grid's cells go into the scene here, so that they never cross a sandbox's wall. */
  #chart(scene: Scene, prefix: string, drawing: Drawing, plugin: LoadedPlugin): void {
    const { rasters = {}, captions = {}, rings = {} } = drawing;
    const fits = Math.max(scene.stage.width, scene.stage.height) <= MAX_RASTER_SIDE;
    const room = fits ? MAX_RASTERS - Object.keys(scene.rasters ?? {}).length : 0;
    for (const [key, { grid, ...colouring }] of Object.entries(rasters).slice(0, room)) {
      const blocks = plugin.grids.blocks(this.runner.store, grid);
      (scene.rasters ??= {})[prefix + key] = { ...colouring, blocks };
    }
    for (const key in captions) (scene.captions ??= {})[prefix + key] = captions[key];
    for (const key in rings) (scene.rings ??= {})[prefix + key] = rings[key];
  }

  #ask<T>(
    plugin: LoadedPlugin,
    label: string,
    run: Handler["run"] | undefined,
    schema: Schema,
    args: readonly unknown[] = [],
  ): T | undefined {
    const { runner } = this;
    if (!run || !runner.active(plugin)) return undefined;
    const accept = (value: unknown): unknown => {
      if (value === undefined || value === null) return undefined;
      if (!plugin.isMod) return canonical(value);
      return validate(schema, value, runner.content.scopeOf(plugin), "result");
    };
    const work = (): unknown => runner.invoke({ plugin, label, run }, this.actor, args, accept);
    return runner.contain(plugin, label, work) as T | undefined;
  }

  #allowed(plugin: LoadedPlugin, action: Action): boolean {
    const { runner } = this;
    return runner.contain(plugin, `action ${action.method}`, () => {
      const method = runner.registry.methods.get(action.method);
      if (method?.kind !== "command" || method.role !== "player") {
        throw new TypeError("expected a command with the role player");
      }
      const params: JsonObject = validate(
        method.params,
        action.params,
        runner.content.outside,
        "params",
      );
      return runner.whyNot(method, params, this.actor) === undefined;
    }) ?? false;
  }
}

/** A window may be twice the view's size, and the camera stops at the edges of the place. */
function regionOf({ focus, width, height }: Stage, view: GameManifest["view"]): Region {
  const span = (centre: number, reach: number, size: number): [number, number] => {
    const length = Math.min(2 * reach + 1, Math.ceil(size));
    return [Math.max(0, Math.min(Math.floor(centre) - reach, Math.ceil(size) - length)), length];
  };
  const [x, across] = span(focus.x, view.width, width);
  const [y, down] = span(focus.y, view.height, height);
  return { x, y, width: across, height: down };
}
