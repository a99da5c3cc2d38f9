import type { Scene } from "../../engine/scene/scene.ts";
import type { Gallery } from "../art/gallery.ts";
import { Annotations } from "./annotations.ts";
import { type Box, Camera, surroundings } from "./camera.ts";
import { Cast } from "./cast.ts";
import { compose } from "./compose.ts";
import { Gestures } from "./gestures.ts";
import type { Point } from "./glide.ts";
import { Labels } from "./labels.ts";
import { Lamps } from "./lamps.ts";
import { Light } from "./light.ts";
import type { Painter } from "./painter.ts";
import { Roamer } from "./roamer.ts";
import { chooseFigureScale, chooseGrain, chooseScale, type Size } from "./zoom.ts";

/** The most canvas pixels worth drawing each frame, with a graphics card and without. */
const PIXEL_BUDGET = { hardware: 3840 * 2160, software: 250_000 };
/** The most of the screen's height that the camera yields to the panels along one edge. */
const MOST_HIDDEN = 0.25;

/** How the place meets the canvas, in canvas pixels. `zoom` is those to one pixel of art. */
type Framing = Size & { origin: Point; zoom: number; cssPerPixel: number; figureScale?: number };

const aspectOf = ({ stage }: Scene): number => stage.lens?.aspect ?? 1;

/** Shows a scene's place in an element, frame after frame. */
export class StageView {
  /** CSS pixels along the top and bottom edges that panels can hide. */
  hidden: [number, number] = [0, 0];
  /** Nothing is drawn while something lies over all of it. */
  isCovered = false;
  /** Hears where on the element the camera's subject is, whenever that changes. */
  onSubject: ((around: Box | undefined) => void) | undefined;
  #subject: Box | undefined;
  readonly gestures: Gestures;
  #painter: Painter;
  #gallery: Gallery;
  #labels: Labels;
  #cast = new Cast();
  #camera = new Camera();
  #roamer = new Roamer();
  #annotations: Annotations;
  #light = new Light();
  #lamps = new Lamps();
  #scene: Scene | undefined;
  /** In CSS pixels. */
  #size: Size;
  /** As last drawn: the pixel of art in the top left corner, and CSS pixels to one such pixel. */
  #shown: { corner: Point; magnify: number } | undefined;
  #lastFrame = 0;
  #request = 0;

  constructor(element: HTMLElement, painter: Painter, gallery: Gallery) {
    this.#painter = painter;
    this.#gallery = gallery;
    this.#labels = new Labels(element);
    this.#size = element.getBoundingClientRect();
    new ResizeObserver(([entry]) => this.#size = entry.contentRect).observe(element);
    painter.canvas.role = "img";
    element.append(painter.canvas);
    this.#annotations = new Annotations(element);
    this.gestures = new Gestures(element, this.#roamer);
  }

  /** Draws no frame until a scene is next shown. */
  rest(): void {
    cancelAnimationFrame(this.#request);
    this.#scene = undefined;
  }

  show(scene: Scene, fresh: boolean): void {
    const before = this.#scene;
    if (!before) this.#request = requestAnimationFrame(this.#frame);
    const cut = fresh || scene.stage.place !== before?.stage.place;
    if (cut) {
      this.#camera.cut();
      this.#light.cut();
      this.#painter.canvas.ariaLabel = `${scene.title}: ${scene.stage.place}`;
    }
    if (cut || scene.sprites !== before?.sprites) {
      this.#cast.update(scene.sprites, cut, performance.now() / 1000);
    }
    this.gestures.isOn = scene.stage.roam !== undefined;
    this.#scene = scene;
  }

  /** Where a gamepad aims: it moves a roaming place under the middle of the element. */
  get crosshair(): Point {
    return { x: this.#size.width / 2, y: this.#size.height / 2 };
  }

  /** The tile under a point given in CSS pixels from the element's corner, if it is in the place. */
  tileAt(point: Point): Point | undefined {
    const [pixel, tile] = [this.pixelAt(point), this.#scene?.tileSize];
    return pixel && { x: Math.floor(pixel.x / tile!), y: Math.floor(pixel.y / tile!) };
  }

  /** Likewise, the pixel of art. */
  pixelAt(point: Point): Point | undefined {
    if (!this.#scene || !this.#shown) return undefined;
    const { tileSize, stage } = this.#scene;
    const { corner, magnify } = this.#shown;
    const x = Math.floor(corner.x + point.x / magnify / aspectOf(this.#scene));
    const y = Math.floor(corner.y + point.y / magnify);
    const isInside = x >= 0 && y >= 0 && x / tileSize < stage.width && y / tileSize < stage.height;
    return isInside ? { x, y } : undefined;
  }

  #frame = (milliseconds: number): void => {
    this.#request = requestAnimationFrame(this.#frame);
    const now = milliseconds / 1000;
    const seconds = now - this.#lastFrame;
    this.#lastFrame = now;
    const scene = this.#scene;
    if (!scene || this.isCovered || this.#size.width < 1 || this.#size.height < 1) return;

    const { follow, light } = scene.stage;
    this.#cast.advance(now);
    this.#camera.advance(scene, follow ? this.#cast.figures.get(follow) : undefined, seconds);
    this.gestures.advance(seconds);
    this.#roamer.advance(scene.stage, this.#size, seconds);
    this.#light.advance(light, seconds);
    this.#draw(scene, now);
  };

  #draw(scene: Scene, now: number): void {
    const backdrops = Object.entries(scene.pictures ?? {}).map(([key, picture]) => (
      { key, layer: picture.layer, bands: this.#gallery.backdrops.bands(picture)! }
    ));
    // The last frame stays up, since figures without their scenery would be a flash.
    if (backdrops.some(({ bands }) => !bands)) return;
    const { width, height, origin, zoom, cssPerPixel, figureScale } = scene.stage.roam
      ? this.#roam(scene)
      : this.#follow(scene);
    this.#painter.canvas.style.width = `${width * cssPerPixel * aspectOf(scene)}px`;
    this.#painter.canvas.style.height = `${height * cssPerPixel}px`;
    const corner = { x: origin.x / zoom, y: origin.y / zoom };
    const magnify = zoom * cssPerPixel;
    this.#shown = { corner, magnify };
    const [before, around] = [this.#subject, this.#subject = surroundings(scene, corner, magnify)];
    if (before?.x !== around?.x || before?.y !== around?.y) this.onSubject?.(around);

    const visible = { ...corner, width: width / zoom, height: height / zoom };
    const composition = compose({
      scene,
      backdrops,
      figures: this.#cast.figures.values(),
      visible,
      now,
      figureScale,
      look: (id) => this.#gallery.look(id),
    });
    const [light, background] = [this.#light.color, scene.background];
    const lightMap = scene.lamps &&
      this.#lamps.lightMap(scene.lamps, this.#cast.figures, visible, scene.tileSize, light);
    const exposure = { ...origin, width, height, zoom, light, lightMap, background };
    this.#painter.underlay(scene);
    this.#painter.paint(composition, exposure);
    this.#annotations.show(scene, visible, magnify);
    this.#labels.show(composition.labels, ({ x, y }) => ({
      x: (Math.round(x * zoom) - origin.x) * cssPerPixel * aspectOf(scene),
      y: (Math.round(y * zoom) - origin.y) * cssPerPixel,
    }));
  }

  #roam({ tileSize }: Scene): Framing {
    const isLarge = this.#size.width * this.#size.height > PIXEL_BUDGET.software;
    const density = this.#painter.isSoftware ? (isLarge ? 0.5 : 1) : Math.min(devicePixelRatio, 2);
    const [width, height] = [this.#size.width, this.#size.height].map((it) =>
      Math.ceil(it * density)
    );
    const { x, y, scale } = this.#roamer.outlook;
    const tile = scale * density;
    const origin = { x: Math.round(x * tile - width / 2), y: Math.round(y * tile - height / 2) };
    const zoom = tile / tileSize;
    const figureScale = chooseFigureScale(scale / tileSize, density) / zoom;
    return { width, height, origin, zoom, cssPerPixel: 1 / density, figureScale };
  }

  /** The canvas may overhang the element a little, so that each of its pixels is whole. */
  #follow(scene: Scene): Framing {
    const [{ tileSize, view, stage }, aspect] = [scene, aspectOf(scene)];
    const screen = {
      width: Math.round(this.#size.width * devicePixelRatio) / aspect,
      height: Math.round(this.#size.height * devicePixelRatio),
    };
    // A picture is composed to be seen whole, so it is fitted between the panels.
    const hidden = scene.pictures
      ? this.hidden.map((css) => Math.min(css * devicePixelRatio, screen.height * MOST_HIDDEN))
      : [0, 0];
    const free = { ...screen, height: screen.height - hidden[0] - hidden[1] };
    const scale = chooseScale(free, tileSize, view, stage);
    const budget = this.#painter.isSoftware ? PIXEL_BUDGET.software : PIXEL_BUDGET.hardware;
    const grain = chooseGrain(screen, scale, budget);
    const [width, height] = [Math.ceil(screen.width / grain), Math.ceil(screen.height / grain)];
    const cssPerPixel = grain / devicePixelRatio;
    const [top, bottom] = this.hidden.map((css) =>
      Math.min(css / cssPerPixel, height * MOST_HIDDEN)
    );
    const zoom = scale / grain;
    const origin = this.#camera.origin(scene, { width, height }, tileSize * zoom, [top, bottom]);
    return { width, height, origin, zoom, cssPerPixel };
  }
}
