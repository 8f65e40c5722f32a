// The switches in the top bar of every page.
import { byId } from "./lib/dom.js";
import { address, gameId, workersFolder } from "./lib/home.js";
import { remember } from "./lib/memory.js";
import "./lib/taps.js";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** @param {string} name @param {string} value */
function prefer(name, value) {
  // No server reads the app's cookies, and Safari keeps a script's for only a week.
  if (workersFolder) return remember(name, value);
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
  document.cookie = `slovoteka-${name}=${value}; Path=/; Max-Age=${YEAR_SECONDS}; SameSite=Lax`;
}

byId("language").addEventListener("click", () => {
  prefer("language", byId("language").lang);
  const twin = document.querySelector("link[rel=alternate]")?.getAttribute("href");
  if (twin) location.replace(twin + location.search + location.hash);
  else location.reload();
});

byId("theme").addEventListener("click", () => {
  const root = document.documentElement.dataset;
  root.theme = root.theme === "dark" ? "light" : "dark";
  prefer("theme", root.theme);
});

// A frame knows no game, so its links to one are made here.
for (const link of document.querySelectorAll("a"))
  if (link.dataset.to) link.href = address(link.dataset.to, { id: gameId });
