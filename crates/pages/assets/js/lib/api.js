// Every route that the pages call. No other script holds a path of the API.
import { unreachable } from "./refusal.js";
import { listen, send } from "./transport.js";

/** @import {GameView} from "#api" */
/** @import {Method, Path, Route} from "#routes" */
/** @import {Listener} from "./transport.js" */

/** @typedef {{token?: string, body?: unknown, query?: object}} Request and the values of the path */
/** @typedef {{id: string, token?: string}} Caller a game, and who asks about it */

/** Marks a call that carries a file of many megabytes, either way. */
const BULKY = { isBulky: true };

export const api = {
  setup: route("post", "/api/setup"),
  rulesText: route("get", "/api/rules-text"),
  chosenRulesText: route("post", "/api/rules-text"),
  createGame: route("post", "/api/games"),
  allGames: route("get", "/api/games"),
  ownGames: route("post", "/api/my-games"),
  join: route("post", "/api/join"),
  network: route("post", "/api/network"),
  quit: route("post", "/api/quit"),

  backup: route("get", "/api/backup", BULKY),
  restore: route("post", "/api/backup", BULKY),
  replaced: route("get", "/api/backup/replaced"),
  replacedBackup: route("get", "/api/backup/replaced/{id}", BULKY),
  gameFile: route("get", "/api/games/{id}/file", BULKY),
  openGameFile: route("post", "/api/game-files", BULKY),

  game: route("get", "/api/games/{id}"),
  deleteGame: route("delete", "/api/games/{id}"),
  rules: route("get", "/api/games/{id}/rules"),
  invite: route("post", "/api/games/{id}/invite"),
  ownInvitation: route("get", "/api/games/{id}/invite"),
  relinkHost: route("post", "/api/games/{id}/host"),
  sit: route("post", "/api/games/{id}/seats"),
  freeSeat: route("delete", "/api/games/{id}/seats/{seat}"),
  relinkSeat: route("post", "/api/games/{id}/seats/{seat}/link"),
  settleSeat: route("post", "/api/games/{id}/seats/{seat}/fate"),
  start: route("post", "/api/games/{id}/start"),
  preview: route("post", "/api/games/{id}/preview"),
  takeTurn: route("post", "/api/games/{id}/turns"),
  hint: route("post", "/api/games/{id}/hints"),
  poll: route("post", "/api/games/{id}/polls"),
  vote: route("post", "/api/games/{id}/votes"),
  resign: route("post", "/api/games/{id}/resign"),
  finish: route("post", "/api/games/{id}/finish"),
  pause: route("post", "/api/games/{id}/pause"),
  rematch: route("post", "/api/games/{id}/rematch"),

  players: route("get", "/api/players"),
  player: route("get", "/api/players/{id}"),
  editPlayer: route("post", "/api/players/{id}"),
  deletePlayer: route("delete", "/api/players/{id}"),
  seatedPlayer: route("get", "/api/games/{id}/player"),

  gcg: route("get", "/api/games/{id}/gcg"),
  review: route("get", "/api/games/{id}/review"),
  attempt: route("post", "/api/games/{id}/review/attempts"),
  reviewFile: route("post", "/api/review"),
  attemptInFile: route("post", "/api/review/attempts"),
  puzzle: route("get", "/api/puzzle"),
  attemptPuzzle: route("post", "/api/puzzle/attempts"),
  mistakes: route("post", "/api/my-mistakes"),

  words: route("get", "/api/words"),
  moves: route("post", "/api/moves"),
  meaning: route("get", "/api/meanings"),
  houseWords: route("get", "/api/house-words"),
  editHouseWords: route("post", "/api/house-words"),
  lookUpWord: route("get", "/api/house-words/lookup"),
  exportHouseWords: route("get", "/api/house-words/file"),
  importHouseWords: route("post", "/api/house-words/file", BULKY),
  wordLists: route("get", "/api/word-lists"),
  readWordList: route("post", "/api/word-lists/readings", BULKY),
  keepWordList: route("post", "/api/word-lists", BULKY),
  deleteWordList: route("delete", "/api/word-lists/{id}"),

  beginRound: route("post", "/api/hangman/rounds"),
  guess: route("post", "/api/hangman/rounds/{id}/guesses"),
  openClue: route("post", "/api/hangman/rounds/{id}/clue"),
  revealLetter: route("post", "/api/hangman/rounds/{id}/hints"),
  remarks: route("get", "/api/hangman/rounds/{id}/remarks"),
  statistics: route("get", "/api/hangman/statistics"),
  ownStatistics: route("get", "/api/hangman/my-statistics"),
  forgetPlayer: route("delete", "/api/hangman/my-statistics"),
  themes: route("get", "/api/hangman/themes"),
  solve: route("post", "/api/hangman/solver"),
  readList: route("post", "/api/hangman/readings"),
  lists: route("get", "/api/hangman/lists"),
  createList: route("post", "/api/hangman/lists"),
  list: route("get", "/api/hangman/lists/{id}"),
  unpackList: route("post", "/api/hangman/unpacked-lists"),

  createClass: route("post", "/api/hangman/classes"),
  hangmanClass: route("get", "/api/hangman/classes/{id}"),
  editClass: route("post", "/api/hangman/classes/{id}"),
  deleteClass: route("delete", "/api/hangman/classes/{id}"),
  privateLink: route("post", "/api/hangman/classes/{id}/key"),
  classResults: route("get", "/api/hangman/classes/{id}/results"),
  classSpreadsheet: route("get", "/api/hangman/classes/{id}/csv"),
  removePupil: route("delete", "/api/hangman/classes/{id}/pupils/{pupil}"),
  classCover: route("get", "/api/hangman/classes/{id}/cover"),
  enrol: route("post", "/api/hangman/classes/{id}/pupils"),
  nextWord: route("post", "/api/hangman/classes/{id}/rounds"),
};

/** Tells `listener` each new state of a game. @param {Caller} caller @param {Listener<GameView>} listener */
export function followGame(caller, listener) {
  listen(filledIn("/api/games/{id}/events", caller), caller.token, listener);
}

/** @template {Method} M @template {Path<M>} P @param {M} method @param {P} template */
function route(method, template, { isBulky } = { isBulky: false }) {
  const call = async (/** @type {Request} */ request) => {
    const path = filledIn(template, request);
    return read(await send(method.toUpperCase(), path, { ...request, isBulky })).catch(unreachable);
  };
  return /** @type {Route<M, P>} */ (call);
}

/** @param {string} template @param {Request & Record<string, unknown>} request */
function filledIn(template, request) {
  const path = template.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(`${request[name]}`));
  const query = Object.entries(request.query ?? {}).filter(([, value]) => value != null);
  return query.length > 0 ? `${path}?${new URLSearchParams(query)}` : path;
}

/** @param {Response} response @returns {Promise<unknown>} */
async function read(response) {
  const kind = response.headers.get("Content-Type") ?? "";
  if (response.status === 204) return null;
  if (kind.startsWith("application/json")) return response.json();
  return kind.startsWith("text/html") ? response.text() : response.blob();
}
