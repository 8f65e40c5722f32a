// One's own mistakes, as puzzles.
import { Access } from "../lib/access.js";
import { api } from "../lib/api.js";
import { knownTokens } from "../lib/memory.js";
import { t } from "../lib/messages.js";
import { graded, pose } from "./board.js";

export const unsolvedMistakes = () => api.mistakes({ body: { tokens: knownTokens() } });

/** @param {import("#api").MistakeView} mistake */
export async function poseMistake({ game, turn, name, board, rack, words, answer }) {
  const access = new Access(game);
  const caller = access.as(access.role);
  const posed = pose({
    rules: await api.rules(caller),
    board,
    rack,
    title: t("puzzle-mistake", { name }),
    task: t("puzzle-mistake-task"),
    preview: (play) => api.attempt({ ...caller, body: { turn, play } }),
    async check(play) {
      const { draft } = posed;
      const body = { turn, play: play.tiles, judge: words };
      const result = graded(await api.attempt({ ...caller, body }));
      if (result.isSolved && draft === posed.draft) posed.reveal(play, t("puzzle-mistake-solved"));
      return result;
    },
    giveUp: () => posed.reveal(answer, t("puzzle-mistake-shown")),
  });
}
