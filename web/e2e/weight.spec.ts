import { gzipSync } from "node:zlib";
import { expect, test } from "./support/fixtures";
import { BOARD } from "./support/workspace";

const SHELL_BUDGET = 200_000;
const SCREEN_BUDGET = 300_000;

const screens = [
  { name: "the shell", path: "/w/acme/projects", ready: "1 card", budget: SHELL_BUDGET },
  { name: "a board", path: BOARD, ready: "Plan", budget: SCREEN_BUDGET },
  // The heaviest: a board, the panel over it and the markdown renderer.
  { name: "an open card", path: "/w/acme/cards/WEB-1", ready: "Bold", budget: SCREEN_BUDGET },
];

test("first screens load no more script than their budgets", async ({ page, workspace }) => {
  await workspace.addCards({ title: "Plan", description: "**Bold**" });
  for (const { name, path, ready, budget } of screens) {
    await page.goto(path);
    await expect(page.getByText(ready, { exact: true })).toBeVisible();

    const urls = await page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name));
    const scripts = await Promise.all(urls.filter((url) => url.endsWith(".js")).map((url) => page.request.get(url)));
    const sizes = await Promise.all(scripts.map(async (script) => gzipSync(await script.body()).length));
    const total = sizes.reduce((sum, size) => sum + size, 0);

    console.info(`${name}: ${(total / 1000).toFixed(1)} kB of gzipped script in ${sizes.length} files`);
    expect.soft(total, name).toBeLessThanOrEqual(budget);
  }
});
