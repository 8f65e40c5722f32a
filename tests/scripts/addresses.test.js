// Pages' addresses, on a server and as flat files in a folder.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fillAddress, idIn } from "../../crates/pages/assets/js/lib/addresses.js";

const SITE = "https://example.org/игры/menu.html";

test("an id comes back from the address that was made with it", () => {
  for (const template of [
    "/games/{id}",
    "/games/{id}/replay",
    "/rules?game={id}",
    "table.html?id={id}",
  ]) {
    const url = new URL(fillAddress(template, { id: "k7", watch: true, fragment: "3" }), SITE);
    assert.equal(idIn(template, url.href), "k7");
    assert.deepEqual([url.searchParams.has("watch"), url.hash], [true, "#3"]);
  }
});

test("another page's address holds no id", () => {
  const pairs = [
    ["/games/{id}", "/games"],
    ["/games/{id}", "/games/k7/replay"],
    ["/games/{id}", "/hangman/classes"],
    ["/games/{id}", "/%E0/k7"],
    ["/games", "/games"],
    ["/rules?game={id}", "/rules?preset=erudit"],
    ["table.html?id={id}", "words.html?id=k7"],
  ];
  for (const [template, here] of pairs)
    assert.equal(idIn(template, new URL(here, SITE).href), undefined);
});
