import type { BrowserContext, Page } from "@playwright/test";
import { launchOptions } from "../playwright.config";
import { expect, test } from "./support/fixtures";
import { button, cardPanel, titles } from "./support/screen";
import type { Server } from "./support/server";
import { BOARD, Workspace } from "./support/workspace";

// Plain HTTP under a name other than localhost is not a secure context.
const OFFICE_HOST = "office.test";
test.use({ launchOptions: { ...launchOptions, args: [`--host-resolver-rules=MAP ${OFFICE_HOST} 127.0.0.1`] } });

test("ten tabs on plain HTTP all stay live", async ({ context, server, workspace, consoleErrors }) => {
  consoleErrors.allow(/net::ERR_|401/);
  const site = await signInAtOffice(context, server);
  await workspace.addCards("One");
  const tabs: Page[] = [];
  const expectEverywhere = async (...cards: string[]) => {
    for (const tab of tabs) await expect(titles(tab, "Todo")).toHaveText(cards);
  };
  while (tabs.length < 10) tabs.push(await openTab(context, site + BOARD));
  const last = tabs.at(-1) as Page;
  await expectEverywhere("One");
  expect(await last.evaluate("isSecureContext")).toBe(false);

  await workspace.addCards("Two");
  await expectEverywhere("One", "Two");
  expect(await last.evaluate(async () => (await fetch("/api/v1/w/acme/me")).status)).toBe(200);

  await test.step("the first tab closes", async () => {
    await tabs.shift()?.close();
    await workspace.addCards("Three");
    await expectEverywhere("One", "Two", "Three");
  });

  await test.step("the connection drops", async () => {
    await server.stop();
    await server.start();
    await workspace.addCards("Four");
    await expectEverywhere("One", "Two", "Three", "Four");
  });

  await test.step("a change of rights resets the stream", async () => {
    await workspace.call("POST", "channels", { name: "launch" });
    await workspace.addCards("Five");
    await expectEverywhere("One", "Two", "Three", "Four", "Five");
    for (const tab of tabs) await expect(tab.getByRole("link", { name: "launch" })).toBeVisible();
  });

  await test.step("one tab signs out", async () => {
    await last.goto(`${site}/w/acme/settings/profile`);
    await button(last, "Sign out").click();
    for (const tab of tabs) await expect(tab).toHaveURL(/sign-in/);
  });
});

test("a browser without shared workers stays live too", async ({ page, workspace }) => {
  await page.addInitScript("delete window.SharedWorker");
  await workspace.addCards("One");
  await page.goto(BOARD);
  await expect(titles(page, "Todo")).toHaveText(["One"]);
  await workspace.addCards("Two");
  await expect(titles(page, "Todo")).toHaveText(["One", "Two"]);
});

test("an inbox item is notified once, and only when no tab has the focus", async ({
  context,
  page,
  otherPage,
  server,
  workspace,
}) => {
  await workspace.addPerson(otherPage.request, "member");
  const { id } = await workspace.call("GET", "me");
  const give = (title: string) => new Workspace(otherPage.request).addCards({ title, assignee_id: id });
  const shown = await fakeNotifications(context, "granted");
  await give("From before");

  await page.goto("/w/acme/inbox");
  const second = await openTab(context, server.url + BOARD);
  await expect(titles(second, "Todo")).toHaveCount(1);
  expect(await page.evaluate("Notification.permission")).toBe("default");
  await button(page, "Turn notifications on").click();
  await expect(button(page, "Turn notifications off")).toBeVisible();
  const expectUnread = async (count: number) => {
    for (const tab of [page, second])
      await expect(tab.getByRole("link", { name: `Inbox ${count} unread` })).toBeVisible();
  };

  await setFocus(second, true);
  await give("While looking");
  await expectUnread(2);
  await setFocus(second, false);
  await give("While away");
  await give("Still away");
  await expectUnread(4);
  await expect.poll(() => shown.length).toBe(3);
  expect(shown.map(({ text }) => text).sort()).toEqual([
    expect.stringContaining("Notifications are on"),
    expect.stringMatching(/While away: Tom Lindqvist gave this to you$/),
    expect.stringContaining("Still away"),
  ]);

  const { tab, text } = shown.at(-1) as Shown;
  await tab.evaluate("lastNotification.onclick()");
  await expect(cardPanel(tab)).toHaveAccessibleName(`Card ${text.match(/WEB-\d/)}`);
  await expectUnread(3);
});

test("the inbox says why notifications cannot be shown", async ({ context, page, server, workspace: _ }) => {
  await fakeNotifications(context, "denied");
  const reasons = {
    [server.url]: "Your browser blocks notifications",
    [await signInAtOffice(context, server)]: "only for HTTPS sites",
  };
  for (const [site, reason] of Object.entries(reasons)) {
    await page.goto(`${site}/w/acme/inbox`);
    await button(page, "Turn notifications on").click();
    await expect(page.getByText(reason).first()).toBeVisible();
    await expect(button(page, "Turn notifications on")).toBeVisible();
  }
});

async function signInAtOffice(context: BrowserContext, server: Server): Promise<string> {
  await context.addCookies((await context.cookies()).map((cookie) => ({ ...cookie, domain: OFFICE_HOST })));
  return `http://${OFFICE_HOST}:${new URL(server.url).port}`;
}

async function openTab(context: BrowserContext, url: string): Promise<Page> {
  const tab = await context.newPage();
  await tab.goto(url);
  return tab;
}

interface Shown {
  tab: Page;
  text: string;
}

/** A headless browser shows no notifications, and says that every tab has the focus. Here none has it at first. */
async function fakeNotifications(context: BrowserContext, answer: NotificationPermission): Promise<Shown[]> {
  const shown: Shown[] = [];
  await context.exposeBinding("noteShown", ({ page }, text: string) => shown.push({ tab: page, text }));
  await context.addInitScript(`
    document.hasFocus = () => false;
    window.Notification = class {
      static get permission() { return localStorage.permission ?? "default"; }
      static async requestPermission() { return (localStorage.permission = "${answer}"); }
      constructor(title, { body }) { window.lastNotification = this; noteShown(title + ": " + body); }
      close() {}
    };`);
  return shown;
}

async function setFocus(tab: Page, focused: boolean): Promise<void> {
  await tab.evaluate((focused) => {
    document.hasFocus = () => focused;
    dispatchEvent(new Event(focused ? "focus" : "blur"));
  }, focused);
}
