// Sound, language and theme, which leave the crowded top bar for the game's menu once there is one.
import { byId } from "../lib/dom.js";
import { buzz, CALL, isSoundOn, sound, switchSound } from "./sounds.js";

export function offerPreferences() {
  const switches = [byId("language"), byId("theme")];
  const place = () =>
    byId(byId("gone").hidden ? "game-preferences" : "preferences").append(...switches);
  place();
  new MutationObserver(place).observe(byId("gone"), { attributeFilter: ["hidden"] });

  const box = byId("sound", HTMLInputElement);
  box.checked = isSoundOn();
  box.addEventListener("change", () => {
    switchSound(box.checked);
    sound(CALL);
    buzz();
  });

  byId("full-screen").hidden = !document.fullscreenEnabled;
  byId("full-screen").addEventListener("click", () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen(),
  );
}
