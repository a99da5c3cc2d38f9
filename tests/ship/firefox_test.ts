import { deepEqual } from "node:assert/strict";
import { buildWorkerSite, builtInGames } from "../../cli/checkout.ts";
import { scratch } from "../cli/process.ts";
import { builtIn } from "../support/games.ts";
import { hashAt, packWeb, playSome, serveFolder } from "../support/sites.ts";

/** Firefox is to reach the test's server and nothing else, not even a name server. */
const QUIET = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.update.enabled": false,
  "app.normandy.enabled": false,
  "browser.aboutwelcome.enabled": false,
  "browser.newtabpage.enabled": false,
  "browser.newtab.preload": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.safebrowsing.downloads.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "messaging-system.rsexperimentloader.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
};
const PATIENCE_MS = 300_000;

Deno.test("each built-in game's replay comes to the same hash in Firefox as in Deno", async () => {
  const prefs = Object.entries(QUIET).map((pref) =>
    `user_pref(${JSON.stringify(pref).slice(1, -1)});`
  );
  const names = [...builtInGames().keys()];
  using profile = scratch({ "user.js": prefs.join("\n") });
  using root = scratch({
    "index.html": `<!DOCTYPE html><script type="module">
      const hashes = {};
      for (const name of ${
      JSON.stringify(names)
    }) hashes[name] = await (${hashAt})(name + "/").catch(String);
      fetch("/", { method: "POST", body: JSON.stringify(hashes) });
    </script>`,
  });
  const page = await buildWorkerSite();
  const expected = {};
  for (const name of names) {
    const engine = await packWeb(page, builtIn(name), `${root.path}/${name}`);
    const world = playSome(engine.createWorld({ seed: 3 }), 12);
    Deno.writeTextFileSync(`${root.path}/${name}/replay.json`, JSON.stringify(world.replay()));
    expected[name] = world.hash();
  }

  const posted = Promise.withResolvers();
  await using server = serveFolder(root.path, posted.resolve);
  await using firefox = new Deno.Command(Deno.env.get("TICKWRIGHT_FIREFOX") ?? "firefox-esr", {
    args: ["--headless", "--no-remote", "--profile", profile.path, server.url],
    env: { HOME: profile.path, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1", MOZ_CRASHREPORTER_DISABLE: "1" },
    stdout: "null",
    stderr: "null",
  }).spawn();
  firefox.status.then(({ code }) => posted.resolve(`Firefox ended with ${code}`));
  const timer = setTimeout(() => posted.resolve("Firefox posted nothing"), PATIENCE_MS);
  deepEqual(await posted.promise.finally(() => clearTimeout(timer)), expected);
});
