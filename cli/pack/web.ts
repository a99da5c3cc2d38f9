/** A game as a static site. All but its page is named after its contents, so releases never mix. */
import { createHash } from "node:crypto";
import { extname } from "node:path";
import type { PackedFolder } from "../../rpc/worker/parcel.ts";
import type { WorkerSite } from "../../rpc/worker/site.ts";
import { noticesFor } from "./notices.ts";
import OFFLINE from "./offline.js" with { type: "text" };
import { type Files, ICON_SIZE, type PackedGame } from "./product.ts";

export function webSite(game: PackedGame, site: WorkerSite): Files {
  const files: Files = {};
  const integrities: Record<string, string> = {};
  const put = (extension: string, content: string | Uint8Array): string => {
    const digest = createHash("sha256").update(content).digest();
    const address = `files/${digest.toString("hex", 0, 10)}${extension}`;
    files[address] = content;
    integrities[address] = `sha256-${digest.toString("base64")}`;
    return address;
  };
  const beside = (address: string): string => address.slice("files/".length);
  const lighten = ({ name, files }: PackedFolder): PackedFolder => {
    const { now = [], later = [] } = Object.groupBy(
      Object.entries(files),
      ([path]) => isAsset(path) && !game.eager.includes(`${name}/${path}`) ? "later" : "now",
    );
    const remote = later.map(([path, text]) => {
      const extension = extname(path).toLowerCase().replace(/[^\w.]/g, "");
      return [path, beside(put(extension, Uint8Array.fromBase64(text)))];
    });
    return { name, files: Object.fromEntries(now), remote: Object.fromEntries(remote) };
  };

  const { parcel, title, version, description = "", background } = game;
  const kits = Object.entries(parcel.kits).map(([name, kit]) => [name, lighten(kit)]);
  const light = { ...parcel, game: lighten(parcel.game), kits: Object.fromEntries(kits) };
  const icon = put(".png", game.icon);
  const manifest = {
    name: title,
    description,
    start_url: "../",
    scope: "../",
    display: "standalone",
    background_color: background,
    icons: [{ src: beside(icon), sizes: `${ICON_SIZE}x${ICON_SIZE}`, type: "image/png" }],
  };
  const links = {
    icon,
    manifest: put(".json", JSON.stringify(manifest)),
    game: put(".json", JSON.stringify(light)),
    engine: put(".js", site["worker.js"]),
    offline: "offline.js",
    license: "licences.txt",
  };
  const head = [
    `<title>${escaped(title)}</title>`,
    `<meta name="description" content="${escaped(description)}">`,
    `<meta name="version" content="${escaped(version)}">`,
    ...Object.entries(links).map(([role, address]) => `<link rel="${role}" href="${address}">`),
  ];
  const page = site["index.html"]
    .replace('"style.css"', `"${put(".css", site["style.css"])}"`)
    .replace('"main.js"', `"${put(".js", site["main.js"])}"`)
    .replace(/ *<link rel="icon".*\n/, "")
    .replace(/<title>.*<\/title>/, () => head.join("\n    "));
  const id = createHash("sha256").update(page).digest("hex").slice(0, 20);
  // In the order in which they are safe to publish.
  return {
    ...files,
    "licences.txt": noticesFor(game, [site["main.js"], site["worker.js"]]),
    "offline.js": `const RELEASE = ${
      JSON.stringify({ id, page, files: integrities })
    };\n${OFFLINE}`,
    "index.html": page,
  };
}

function isAsset(path: string): boolean {
  return /^(mods\/[^/]+\/)?assets\//.test(path);
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
