// The service worker. It answers from its copies at once, so that a weak signal costs no wait, and
// renews them for the next visit. Its scope is the page alone, which leaves the rest of a site be.

const CACHE = "cardgames.stick-or-twist";
const beside = (name) => new URL(name, location).href;
const PAGE = registration.scope;
const FILES = [PAGE, beside("stick-or-twist.webmanifest"), beside("stick-or-twist.png")];
// The home screen opens this name, which some hosts redirect to the page's own.
const START = beside("stick-or-twist.html");

// A host that is down, or a hotel's network, may answer any request with a page of its own.
async function isWhatWasAsked(file, response) {
  if (!response.ok) return false;
  if (file !== PAGE) return !response.headers.get("content-type")?.includes("html");
  const html = await response.clone().text();
  return html.includes(`data-game="${CACHE}"`) && html.includes("</html>");
}

async function renew(file) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!(await isWhatWasAsked(file, response))) throw new Error(`${file} is not the game's.`);
  const cache = await caches.open(CACHE);
  // A browser will not show a stored response that came through a redirect, so make a new one.
  await cache.put(file, new Response(await response.blob(), response));
}

addEventListener("install", (event) => {
  event.waitUntil(Promise.all(FILES.map(renew)).then(() => skipWaiting()));
});

addEventListener("fetch", (event) => {
  const asked = event.request.url.replace(/[?#].*/, "");
  const file = asked === START ? PAGE : asked;
  if (!FILES.includes(file)) return;
  const copy = caches.match(file, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(copy.then((found) => found ?? fetch(event.request)));
  // With no network, the copy stands.
  event.waitUntil(copy.then(() => renew(file)).catch(() => {}));
});
