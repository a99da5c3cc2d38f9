/** Imported as text, so that the library, a browser and the one-file build all have them. */
import { type Folder, folderOf } from "../engine/content/folder.ts";
import egaArt from "./ega/content/art.yaml" with { type: "text" };
import egaManifest from "./ega/kit.yaml" with { type: "text" };
import directions from "./english/content/directions.yaml" with { type: "text" };
import phrases from "./english/content/phrases.yaml" with { type: "text" };
import verbs from "./english/content/verbs.yaml" with { type: "text" };
import englishManifest from "./english/kit.yaml" with { type: "text" };
import font from "./pixel-font/content/font.yaml" with { type: "text" };
import fontManifest from "./pixel-font/kit.yaml" with { type: "text" };
import art from "./starter/content/art.yaml" with { type: "text" };
import things from "./starter/content/things.yaml" with { type: "text" };
import manifest from "./starter/kit.yaml" with { type: "text" };

/** The kits that a `game.yaml` may name without a path. */
export const KITS: ReadonlyMap<string, Folder> = new Map([
  [
    "starter",
    folderOf("kits/starter", {
      "content/art.yaml": art,
      "content/things.yaml": things,
      "kit.yaml": manifest,
    }),
  ],
  ["ega", folderOf("kits/ega", { "content/art.yaml": egaArt, "kit.yaml": egaManifest })],
  [
    "english",
    folderOf("kits/english", {
      "content/directions.yaml": directions,
      "content/phrases.yaml": phrases,
      "content/verbs.yaml": verbs,
      "kit.yaml": englishManifest,
    }),
  ],
  [
    "pixel-font",
    folderOf("kits/pixel-font", { "content/font.yaml": font, "kit.yaml": fontManifest }),
  ],
]);
