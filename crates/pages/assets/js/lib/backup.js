// Saving everything that is stored as one file.
import { api } from "./api.js";
import { today } from "./dates.js";
import { download } from "./download.js";

/** Hands a backup to the browser, or rejects with a `Refusal`. Only the owner may. */
export async function saveBackup() {
  download(await api.backup({}), `slovoteka-${today()}.db`);
}
