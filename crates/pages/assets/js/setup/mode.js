// Where the players sit, and how long a turn may take.
import { byId } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { t } from "../lib/messages.js";

const devices = byId("own-devices", HTMLInputElement);
const clock = byId("turn-seconds", HTMLSelectElement);

export const mode = () => ({ devices: devices.checked, turn_seconds: Number(clock.value) || null });

function settle() {
  byId("players").classList.toggle("invited", devices.checked);
  byId("seats-hint").hidden = !devices.checked;
  byId("clock-hint").hidden = !clock.value;
  byId("start").textContent = t(devices.checked ? "setup-invite" : "setup-start");
  remember("setup:mode", mode());
}

export function setUpMode() {
  const last = recall("setup:mode", mode());
  devices.checked = last.devices;
  clock.value = String(last.turn_seconds ?? "");
  for (const field of [byId("modes"), clock]) field.addEventListener("input", settle);
  settle();
}
