// Connects the replay page to its game, or to the file that waits in this tab.
import { Access } from "../lib/access.js";
import { api } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { gameId } from "../lib/home.js";
import { attempt } from "../lib/refusal.js";
import { offerAnalysis } from "../review/analysis.js";
import { offerExport } from "../review/export.js";
import { importedFile, offerImport } from "../review/import.js";
import { followReview } from "../review/progress.js";
import { storyOf } from "../review/story.js";
import { followRematch } from "./rematch.js";
import { Viewer } from "./viewer.js";

/** @param {string} id */
async function showGame(id) {
  const access = new Access(id);
  // A seat's token may have been voided, which the owner's cookie never is.
  const caller = access.as(access.isOwner ? "host" : access.role);
  const [rules, state] = await Promise.all([api.rules(caller), api.game(caller)]);
  const viewer = new Viewer(rules, state);
  offerExport(caller, access, state);
  followRematch(access, state);
  if (!state.finished) return;
  await followReview(
    (query) => api.review({ ...caller, query }),
    (review) => viewer.showReview(review, (body) => api.attempt({ ...caller, body })),
  );
}

async function showFile() {
  const gcg = importedFile();
  if (gcg === null) {
    byId("no-file").hidden = false;
    return offerImport();
  }
  /** @type {Viewer | undefined} */
  let viewer;
  await followReview(
    (query) => api.reviewFile({ body: new Blob([gcg]), query }),
    (review) => {
      offerAnalysis(review);
      viewer ??= new Viewer(review.rules, storyOf(review));
      viewer.showReview(review, (tried) => api.attemptInFile({ body: { gcg, ...tried } }));
    },
  );
}

attempt(gameId ? showGame(gameId) : showFile());
