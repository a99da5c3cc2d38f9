// A packed game's service worker. `RELEASE` is put before it: {id, page, files: {address: integrity}}.

/** How long a poor connection may keep a player from the copy that is here. */
const PATIENCE_MS = 4000;

const { scope } = self.registration;
const prefix = `tickwright ${scope} `;
const name = prefix + RELEASE.id;

// A release is kept whole or not at all. A file's name changes with it, so old ones can be reused.
self.addEventListener("install", (event) => {
  event.waitUntil((async () => {
    const cache = await caches.open(name);
    for (const [address, integrity] of Object.entries(RELEASE.files)) {
      const response = await caches.match(address) ??
        await fetch(address, { integrity }).catch(() =>
          fetch(address, { integrity, cache: "reload" })
        );
      if (!response.ok) throw new Error(`${address}: the server answered ${response.status}`);
      await cache.put(address, response);
    }
    await self.skipWaiting();
  })());
});

// The release before this one may still be open in a tab.
self.addEventListener("activate", (event) => {
  event.waitUntil((async () => {
    const others = (await caches.keys()).filter((it) => it.startsWith(prefix) && it !== name);
    await Promise.all(others.slice(0, -1).map((it) => caches.delete(it)));
    await self.clients.claim();
  })());
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].slice(scope.length);
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  if (request.mode === "navigate" && (path === "" || path === "index.html")) {
    event.respondWith(newestPage(request.url));
  } else if (path.startsWith("files/")) {
    event.respondWith(caches.match(request.url).then((kept) => kept ?? fetch(request)));
  }
});

/** Asking the server first is how a new release is picked up. */
async function newestPage(address) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const page = await fetch(address, { cache: "no-cache", signal })
    .then((response) => response.ok ? response.text() : RELEASE.page)
    .catch(() => RELEASE.page);
  return new Response(page, { headers: { "content-type": "text/html; charset=utf-8" } });
}
