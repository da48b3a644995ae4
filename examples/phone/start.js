// @ts-check
// Starts the game and, on a web server, makes the page installable and able to load offline.
import { byId } from "./dom.js";

function offerInstalling() {
  const links = {
    manifest: "stick-or-twist.webmanifest",
    "apple-touch-icon": "stick-or-twist.png",
  };
  for (const [rel, href] of Object.entries(links)) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  // This fails where the page is hosted alone, and it then plays on without.
  navigator.serviceWorker
    ?.register("stick-or-twist-offline.js", { scope: location.pathname })
    .catch(() => {});
}

import("./page.js")
  .then(({ Page }) => new Page())
  .catch((error) => {
    byId("notice").textContent = `This browser could not start the game: ${error.message}`;
  });
if (location.protocol.startsWith("http")) offerInstalling();
