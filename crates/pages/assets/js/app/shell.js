// What every page of the app does besides its own work.
import { lull } from "./lull.js";
import { prepare } from "./offline.js";

/** An installed app's title bar takes the colour of the page. */
function tintWindow() {
  const paper = getComputedStyle(document.documentElement).getPropertyValue("--paper");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
}

tintWindow();
new MutationObserver(tintWindow).observe(document.documentElement, { attributes: true });

lull.then(() => {
  prepare();
  addEventListener("online", prepare);
});
