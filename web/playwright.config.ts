import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

export const launchOptions = { executablePath: findChromium() };

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    launchOptions,
  },
});

/** The Chromium on PATH. Without one, Playwright falls back on the browser that it installs itself. */
function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  // The shell has no window to draw, which makes the suite about a fifth quicker.
  return ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}
