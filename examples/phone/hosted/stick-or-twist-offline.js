// The service worker. It answers from its copies at once, so that a weak signal costs no wait, and
// renews them for the next visit. Its scope is the page alone, which leaves the rest of a site be.

const CACHE = "cardgames.stick-or-twist";
const FILES = [registration.scope, "stick-or-twist.webmanifest", "stick-or-twist.png"].map(
  (name) => new URL(name, location).href,
);

async function renew(file) {
  const cache = await caches.open(CACHE);
  await cache.add(new Request(file, { cache: "no-cache", redirect: "error" }));
}

addEventListener("install", (event) => {
  event.waitUntil(Promise.all(FILES.map(renew)).then(() => skipWaiting()));
});

addEventListener("fetch", (event) => {
  const file = event.request.url.replace(/[?#].*/, "");
  if (!FILES.includes(file)) return;
  const copy = caches.match(file, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(copy.then((found) => found ?? fetch(event.request)));
  // With no network, the copy stands.
  event.waitUntil(copy.then(() => renew(file)).catch(() => {}));
});
