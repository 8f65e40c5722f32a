// What a page of the app and its worker say to each other.

export interface Opening {
  kind: "open";
  /** The whole address, for links that carry words. */
  hangmanPage: string;
  /** Makes the draws repeat, as the program's `--seed` does. */
  seed: number | null;
}

export interface Sent {
  kind: "request";
  id: number;
  method: string;
  path: string;
  language: string;
  token: string | undefined;
  body: Uint8Array;
}

export type ToWorker =
  Opening | Sent | { kind: "hang-up"; id: number } | { kind: "searches-failed" };

/** What the worker that searches is started with. Its jobs and findings go through the port. */
export interface SearchStart {
  kind: "start-searches";
  module: WebAssembly.Module;
  port: MessagePort;
}

/** The pieces of the answer to the request `id`. */
export type Piece =
  | { kind: "head"; id: number; status: number; headers: [string, string][] }
  | { kind: "chunk"; id: number; bytes: Uint8Array }
  | { kind: "end"; id: number };

/** A file of the built-in data, as the site holds it. */
export interface DataFile {
  path: string;
  bytes: number;
  language: string;
  isMeanings: boolean;
  isAbridged: boolean;
}

export interface Progress {
  file: DataFile;
  loaded: number;
  isOver: boolean;
}

/** What pages import from the workers' `loader.js`. */
export interface Downloads {
  missingData(): Promise<DataFile[]>;
  download(file: DataFile, onProgress: (progress: Progress) => void): Promise<Uint8Array>;
}

export type News =
  /** The worker has loaded, and answers from now on. */
  | { kind: "opened" }
  /** A file of the built-in data is being fetched. */
  | ({ kind: "progress" } & Progress)
  | SearchStart
  | { kind: "stop-searches" }
  /** A write is on disk. */
  | { kind: "stored" }
  /** Nothing can be stored, another tab has taken over, or one write has failed. */
  | { kind: "storage"; trouble: "refused" | "taken" | "full" | "failed" }
  /** The stored file cannot be opened, and is left as it is. */
  | { kind: "unusable"; cause: "newer" | "damaged"; file: Uint8Array }
  /** The worker answers no more. */
  | { kind: "broken" };

export type FromWorker = Piece | News;
