/** Puts a theme on the page. Its values only ever become single properties, never a style sheet. */
import { channels } from "../../engine/plugin/colors.ts";
import type { Font, Theme } from "../../engine/scene/theme.ts";
import type { Notice } from "../hud/toasts.ts";
import { fetchAsset } from "../link/assets.ts";
import { Offline, type Request } from "../link/link.ts";
import { compileFont } from "./pixel_font.ts";

interface Typeface {
  face: FontFace;
  /** A pixel font's size, in its own pixels. */
  em?: number;
}

const root = document.documentElement;
let worn: FontFace[] = [];

/** Fetches a theme's fonts. The function that it gives dresses the page, all at once. */
export async function tailor(
  theme: Theme,
  request: Request,
  warn: (notice: Notice) => void,
): Promise<() => void> {
  const load = async (family: string, id: string | undefined): Promise<Typeface | undefined> => {
    try {
      return id === undefined ? undefined : await loadFont(family, id, request);
    } catch (error) {
      if (error instanceof Offline) return;
      const text = (error as Error).message;
      warn({ kind: "warning", heading: `Font “${id}” cannot be used`, text });
    }
  };
  const [body, title] = await Promise.all([
    load("game-body", theme.font),
    load("game-title", theme.titleFont ?? theme.font),
  ]);
  return () => {
    for (const face of worn) document.fonts.delete(face);
    worn = [body, title].flatMap((typeface) => typeface?.face ?? []);
    for (const face of worn) document.fonts.add(face);
    const { colors, corners, border, lettering } = theme;
    const numbers = { corners, "body-em": body?.em ?? 1, "title-em": title?.em ?? 1 };
    for (const [name, value] of Object.entries({ ...colors, ...numbers })) {
      root.style.setProperty(`--${name}`, String(value));
    }
    root.style.colorScheme = isLight(colors.surface) ? "light" : "dark";
    Object.assign(root.dataset, { border, lettering });
    root.toggleAttribute("data-pixel-font", body?.em !== undefined);
  };
}

/** Keeps `--dot`, the length of one device pixel, true through zooming. */
export function measureDots(): void {
  root.style.setProperty("--dot", `${1 / devicePixelRatio}px`);
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`)
    .addEventListener("change", measureDots, { once: true });
}

async function loadFont(family: string, id: string, request: Request): Promise<Typeface> {
  const font = await request<Font>("content.get", { kind: "font", id });
  const { bytes, em } = font.file === undefined
    ? compileFont(font)
    : { bytes: await (await fetchAsset(request, font.file)).arrayBuffer(), em: undefined };
  return { face: await new FontFace(family, bytes).load(), em };
}

function isLight(color: string): boolean {
  const [red, green, blue] = channels(color);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 128;
}
