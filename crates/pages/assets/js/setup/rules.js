// Which rules to play by: a preset or a file, and house rules on top.
import { api } from "../lib/api.js";
import { ask, byId, fill, showText } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { explain } from "../lib/refusal.js";
import { countChanges, listenToHouseRules, showHouseRules } from "./house-rules.js";
import { beginWait, endWait, showRefusal, showUnlessNewer } from "./meanwhile.js";
import { listenToRuleFile } from "./rule-file.js";
import { chosenWords, setUpWords } from "./words.js";

/** @import {Prospect} from "#api" */
/** @import {Switches} from "./house-rules.js" */
/** @import {RuleFile} from "./rule-file.js" */

const cards = [...byId("presets").querySelectorAll("input")];
const fileCard = byId("file-preset", HTMLInputElement);
const offered = cards.find((card) => card.checked)?.value ?? "";

/** @type {{preset: string, changes: Switches, file: RuleFile | null}} */
const choice = recall("setup:rules", { preset: offered, changes: {}, file: null });
/** @type {Switches | null} the switches before any house rule, once the server has told them */
let base = null;
/** The latest question to the server. */
let asking = Promise.resolve();

function basis() {
  const words = chosenWords();
  return choice.preset === fileCard.value
    ? { rules_file: choice.file?.text, words }
    : { rules: choice.preset || null, words };
}

const choiceFields = () => ({ ...basis(), house_rules: choice.changes });

/** The fields of a request, once the rest of the form has caught up with them. */
export async function chosenRules() {
  await asking;
  return choiceFields();
}

function showCards() {
  byId("file-card").hidden = !choice.file;
  showText("file-name", choice.file?.name);
  for (const card of cards) card.checked = card.value === choice.preset;
}

/** @param {(prospect: Prospect | null) => void} onProspect */
function refresh(onProspect) {
  beginWait();
  const isChanged = Object.keys(choice.changes).length > 0;
  const answers = Promise.all([
    api.setup({ body: choiceFields() }),
    !base && isChanged && api.setup({ body: basis() }),
  ]);
  const own = answers.then(
    ([prospect, plain]) => {
      if (own !== asking) return;
      const switches = base ?? (plain || prospect).rules.switches;
      (base ? countChanges : showHouseRules)(switches, choice.changes);
      base = switches;
      showUnlessNewer("rules-trouble", null);
      onProspect(prospect);
      endWait();
    },
    (error) => {
      if (own !== asking) return;
      showUnlessNewer("rules-trouble", explain(error));
      onProspect(null);
      endWait();
    },
  );
  asking = own;
}

async function showRules() {
  try {
    const markup = await api.chosenRulesText({ body: choiceFields() });
    fill(
      byId("rules-text"),
      ...new DOMParser().parseFromString(markup, "text/html").body.childNodes,
    );
    await ask("rules-dialog");
  } catch (error) {
    showRefusal("rules-trouble", explain(error));
  }
}

/** @param {(prospect: Prospect | null) => void} onProspect told what each choice comes to */
export function setUpRules(onProspect) {
  const changed = () => {
    remember("setup:rules", choice);
    refresh(onProspect);
  };
  const pick = (/** @type {string} */ preset) => {
    Object.assign(choice, { preset, changes: {} });
    base = null;
    showCards();
    changed();
  };
  for (const card of cards) card.addEventListener("change", () => pick(card.value));
  listenToRuleFile((file) => {
    choice.file = file;
    pick(fileCard.value);
  });
  listenToHouseRules((name, value) => {
    if (value === null) delete choice.changes[name];
    else choice.changes[name] = value;
    changed();
  });
  setUpWords(() => refresh(onProspect));
  byId("show-rules").addEventListener("click", showRules);

  // Rules that the server was started with come before what this browser played last.
  const isGiven = "given" in byId("rule-choice").dataset;
  const isGone = !cards.some((card) => card.value === choice.preset);
  if (isGone || (isGiven && choice.preset !== offered))
    Object.assign(choice, { preset: offered, changes: {} });
  showCards();
  refresh(onProspect);
}
