import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import { ScriptedModel } from "./model";
import { Server } from "./server";
import { Workspace } from "./workspace";

interface Fixtures {
  server: Server;
  model: ScriptedModel;
  /** A workspace with one empty project, with `page` signed in as its owner. */
  workspace: Workspace;
  /** Another person's browser. */
  otherPage: Page;
  /** Any error in a browser's console fails the test, unless the test has said that it expects it. */
  consoleErrors: { watch(context: BrowserContext): void; allow(pattern: RegExp): void };
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use, testInfo) => {
    const server = await Server.create();
    await use(server);
    await server.dispose();
    if (testInfo.status !== testInfo.expectedStatus) await testInfo.attach("server log", { body: server.log });
  },

  // biome-ignore lint/correctness/noEmptyPattern: as above
  model: async ({}, use) => {
    const model = await ScriptedModel.create();
    await use(model);
    model.dispose();
  },

  baseURL: ({ server }, use) => use(server.url),

  workspace: async ({ page }, use) => {
    const workspace = new Workspace(page.request);
    await workspace.setUp();
    await use(workspace);
  },

  otherPage: async ({ browser, consoleErrors }, use) => {
    const context = await browser.newContext();
    consoleErrors.watch(context);
    await use(await context.newPage());
    await context.close();
  },

  consoleErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      const allowed: RegExp[] = [];
      const watch = (watched: BrowserContext) => {
        watched.on(
          "console",
          (message) => message.type() === "error" && errors.push(`${message.text()} ${message.location().url}`),
        );
        watched.on("weberror", (error) => errors.push(String(error.error().stack)));
      };
      watch(context);
      await use({ watch, allow: (pattern) => allowed.push(pattern) });
      expect(errors.filter((error) => !allowed.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
