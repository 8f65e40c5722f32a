import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { unabridged } from "../../crates/app/js/abridged.js";

const at = (path) => new URL(`../../${path}`, import.meta.url);

test("the site's word lists unpack to the built-in ones", () => {
  const lists = readdirSync(at("target/site/data")).filter((name) => name.includes(".tsv."));
  assert.equal(lists.length, 4);
  for (const name of lists) {
    const unpacked = unabridged(inflateSync(readFileSync(at(`target/site/data/${name}`))));
    const built = readFileSync(at(`crates/lexicon/data/${name.split(".")[0]}.tsv`));
    assert.ok(built.equals(unpacked), name);
  }
});
