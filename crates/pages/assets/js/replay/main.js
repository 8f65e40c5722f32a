// Connects the replay page to its game, or to the file that waits in this tab.
import { Access, isOwner } from "../lib/access.js";
import { call, explain } from "../lib/api.js";
import { byId, showText } from "../lib/dom.js";
import { gameId } from "../lib/home.js";
import { offerExport } from "../review/export.js";
import { importedFile, offerImport } from "../review/import.js";
import { storyOf } from "../review/story.js";
import { Viewer } from "./viewer.js";

/** @import {Review} from "../review/types.js" */

/** @param {string} id */
async function showGame(id) {
  const access = new Access(id);
  // A seat's token may have been voided, which the owner's cookie never is.
  const role = isOwner ? "host" : access.role;
  const [rules, state] = await Promise.all([access.call(role, "/rules"), access.call(role)]);
  const viewer = new Viewer(rules, state);
  offerExport(access, role);
  if (!state.finished) return;
  viewer.addReview(await access.call(role, "/review"), (body) =>
    access.call(role, "/review/attempts", { body }),
  );
}

async function showFile() {
  const gcg = importedFile();
  if (gcg === null) {
    byId("no-file").hidden = false;
    return offerImport();
  }
  /** @type {Review} */
  const review = await call("/api/review", { body: new Blob([gcg]) });
  new Viewer(review.rules, storyOf(review)).addReview(review, (attempt) =>
    call("/api/review/attempts", { body: { gcg, ...attempt } }),
  );
}

try {
  await (gameId ? showGame(gameId) : showFile());
} catch (error) {
  showText("status", explain(error));
}
