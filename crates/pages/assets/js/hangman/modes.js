// The screen of modes: the words, the scene, and who plays.
import { api } from "../lib/api.js";
import { byId, closest, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { chosenWords, level, scene, theme } from "./choices.js";
import { retrying } from "./player.js";
import { drawSceneChoices } from "./scene.js";
import { showPlayers } from "./statistics.js";

/** @import {Level, Scene} from "#api" */

/** @type {string[]} */
let themes = [];

/** @param {string} id a group of radio buttons @param {string} value */
function check(id, value) {
  for (const radio of byId(id).querySelectorAll("input")) radio.checked = radio.value === value;
}

/** @param {string} id a group of radio buttons @param {(value: string) => void} take */
function onPick(id, take) {
  byId(id).addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) take(target.value);
  });
}

function showWords() {
  const chosen = chosenWords(themes);
  const hasThemes = themes.length > 0 && chosen.level !== "hard";
  check("level", chosen.level ?? "");
  showText(
    "level-text",
    themes.length ? t("hangman-level-text", { level: chosen.level ?? "" }) : "",
  );
  [byId("themes").hidden, byId("play").hidden] = [!hasThemes, hasThemes];
  for (const link of byId("themes").querySelectorAll("a"))
    link.ariaCurrent = link.dataset.topic === (chosen.theme ?? "") ? "true" : null;
}

onPick("level", (value) => {
  level.set(/** @type {Level | ""} */ (value));
  showWords();
});
onPick("scenes", (value) => scene.set(/** @type {Scene} */ (value)));
byId("themes").addEventListener("click", ({ target }) => {
  const topic = closest(target, "[data-topic]")?.dataset.topic;
  if (topic !== undefined) theme.set(topic);
  showWords();
});
drawSceneChoices();
check("scenes", scene.get());
retrying(async () => {
  try {
    ({ themes } = await api.themes({}));
    showWords();
    await showPlayers();
  } finally {
    byId("choices").ariaBusy = null;
  }
});
