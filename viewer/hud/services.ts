import { type Context, createContext } from "preact";
import type { MenuPage } from "../../engine/scene/dashboard.ts";
import type { Call } from "../../engine/world/json.ts";
import type { Gallery } from "../art/gallery.ts";

/** What the HUD needs from the rest of the viewer. */
export interface HudServices {
  gallery: Gallery;
  send(call: Call): void;
  /** As `send`, and tells whether the game took it. */
  attempt(call: Call): Promise<boolean>;
  openMenu(page: MenuPage): void;
  pause(): void;
  setMuted(muted: boolean): void;
  dismiss(toastKey: string): void;
  /** Reports the CSS pixels along the top and bottom edges that panels can hide. */
  setHidden(hidden: [number, number]): void;
}

export const Services: Context<HudServices> = createContext<HudServices>(undefined!);
