// Where the players sit, and how long a turn may take.
import { byId } from "../lib/dom.js";
import { isApp } from "../lib/home.js";
import { recall, remember } from "../lib/memory.js";
import { t } from "../lib/messages.js";

/** The app has no such choice. */
const devices = isApp ? null : byId("own-devices", HTMLInputElement);
const clock = byId("turn-seconds", HTMLSelectElement);

export const mode = () => ({
  devices: devices?.checked ?? false,
  turn_seconds: Number(clock.value) || null,
});

function settle() {
  const isInvited = mode().devices;
  byId("players").classList.toggle("invited", isInvited);
  byId("seats-hint").hidden = !isInvited;
  byId("clock-hint").hidden = !clock.value;
  byId("start").textContent = t(isInvited ? "setup-invite" : "setup-start");
  remember("setup:mode", mode());
}

export function setUpMode() {
  const last = recall("setup:mode", mode());
  if (devices) devices.checked = last.devices;
  clock.value = String(last.turn_seconds ?? "");
  for (const field of [devices?.closest("fieldset"), clock])
    field?.addEventListener("input", settle);
  settle();
}
