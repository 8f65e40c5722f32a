// Writes the scripts' types from the debug binary's OpenAPI. With --check, only compares them.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import generate, { astToString } from "openapi-typescript";
import { ROOT, Server } from "../tests/browser/support/server.js";

const FILE = "crates/pages/types/openapi.d.ts";
const HEADING = "// Generated from /api/openapi.json by `scripts/test fix`. Do not edit.\n\n";
const OPTIONS = {
  rootTypes: true,
  rootTypesNoSchemaPrefix: true,
  defaultNonNullable: false,
  emptyObjectsUnknown: true,
};

async function description() {
  const server = new Server();
  try {
    await server.start();
    return await (await fetch(`${server.url}/api/openapi.json`)).json();
  } finally {
    await server.dispose();
  }
}

const types = HEADING + astToString(await generate(await description(), OPTIONS));
if (!process.argv.includes("--check")) writeFileSync(join(ROOT, FILE), types);
else if (readFileSync(join(ROOT, FILE), "utf8") !== types) {
  console.error(`${FILE} is stale: run scripts/test fix.`);
  process.exitCode = 1;
}
