import { OPENERS } from "../browser.ts";
import type { Install } from "../install.ts";
import type { Build } from "./compiler.ts";
import { noticesFor, RUNTIME_NOTICE } from "./notices.ts";
import type { PackedGame } from "./product.ts";
import { scriptOf } from "./script.ts";

/** One game as a program of its own. */
export async function gameBuild(
  install: Install,
  game: PackedGame,
  desktop: boolean,
): Promise<Build> {
  const { id, title, version, icon, memo, parcel: { game: folder, kits, choices } } = game;
  const [plain, code] = await Promise.all([install.site(true), install.code()]);
  const head = `<link rel="icon" href="data:image/png;base64,${icon.toBase64()}">`;
  const site = { ...plain, "index.html": plain["index.html"].replace(/<link rel="icon".*/, head) };
  const notices = noticesFor(game, [code, site["main.js"]], RUNTIME_NOTICE);
  const release = { id, title, version, desktop, notices };
  const games = { [id]: { ...folder, name: id, kits, choices } };
  const manual = JSON.stringify(install.manual());
  return {
    name: id,
    script: scriptOf({ games, site, manual, memo, release }, code),
    // Where a player's folders are is known only on their machine. `confine.ts` narrows these two.
    permissions: {
      read: true,
      write: true,
      net: ["127.0.0.1"],
      run: !desktop && Object.values(OPENERS),
      env: [
        ...["TICKWRIGHT_*", "HOME", "XDG_DATA_HOME", "APPDATA"],
        ...["NO_COLOR", "FORCE_COLOR", "CLICOLOR_FORCE"],
        ...desktop ? ["DENO_SERVE_ADDRESS"] : [],
      ],
    },
    notices,
    icon,
    app: desktop ? { title, version } : undefined,
  };
}
