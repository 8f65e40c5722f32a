import { expect } from "@playwright/test";
import axe from "axe-core";

/**
 * Fails the test, but lets it go on, if axe finds anything serious.
 * @param {import("@playwright/test").Page} page @param {string} name @param {string} part a selector
 */
export async function audit(page, name, part = "html") {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const findings = await page.evaluate(async (selector) => {
    const { violations } = await window.axe.run(selector, { resultTypes: ["violations"] });
    return violations
      .filter(({ impact }) => ["serious", "critical"].includes(impact))
      .flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
      );
  }, part);
  expect.soft(findings, name).toEqual([]);
}
