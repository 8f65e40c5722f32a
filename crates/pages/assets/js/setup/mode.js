// Where the players sit: at one screen, or each at their own.
import { byId } from "../lib/dom.js";
import { isApp } from "../lib/home.js";
import { recall, remember } from "../lib/memory.js";
import { t } from "../lib/messages.js";

/** The app has no such choice. */
const devices = isApp ? null : byId("own-devices", HTMLInputElement);

export const isOnDevices = () => devices?.checked ?? false;

function settle() {
  byId("names").classList.toggle("invited", isOnDevices());
  byId("seats-hint").hidden = !isOnDevices();
  byId("start").textContent = t(isOnDevices() ? "setup-invite" : "setup-start");
  remember("setup:mode", { devices: isOnDevices() });
}

export function setUpMode() {
  if (devices) devices.checked = recall("setup:mode", { devices: false }).devices;
  devices?.closest("fieldset")?.addEventListener("input", settle);
  settle();
}
