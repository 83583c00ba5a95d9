import { expect, test } from "./support/fixtures";
import { button, cardPanel } from "./support/screen";
import { BOARD, Workspace } from "./support/workspace";

test("the palette finds a card by a word form, and keys go places", async ({ page, workspace }) => {
  await workspace.addCards({ title: "Release", description: "We are deploying on Friday" }, "Other");
  await workspace.call("POST", "cards/WEB-2/comments", { body: "Deployed already" });
  await expect.poll(async () => (await workspace.call("GET", "search?q=deploy")).items.length).toBe(2);
  await page.goto(BOARD);
  await expect(page.getByText("Release")).toBeVisible();

  await page.keyboard.press("ControlOrMeta+k");
  await page.getByRole("combobox").fill('"deploys (');
  await expect(page.getByRole("option")).toHaveText([/Deployed already/, /We are deploying/]);
  await button(page, "Cards").click();
  await expect(page.getByRole("option")).toHaveCount(1);
  await page.keyboard.press("Enter");
  await expect(cardPanel(page)).toContainText("on Friday");

  await page.keyboard.type("gp");
  await expect(page.getByRole("heading", { name: "Projects", level: 1 })).toBeVisible();
  await expect(page.getByRole("menu")).toHaveCount(0);
  await page.keyboard.press("/");
  await page.getByRole("combobox").fill("zzzz");
  await expect(page.getByText("Nothing that you can see")).toBeVisible();
  await page.getByRole("combobox").fill("new proj");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog", { name: "New project" })).toBeVisible();
});

test("the inbox fills live, opens at its subject and follows watching", async ({ page, workspace, otherPage }) => {
  await workspace.addPerson(otherPage.request, "member");
  const tom = new Workspace(otherPage.request);
  await workspace.addCards("Launch");
  await page.goto("/w/acme/inbox");
  await expect(page.getByText("Nothing needs you")).toBeVisible();

  await tom.call("POST", "cards/WEB-1/comments", { body: "Is this ready?" });
  await expect(page.getByRole("link", { name: "Inbox 1 unread" })).toBeVisible();
  await page.getByRole("link", { name: /Is this ready/ }).click();
  await button(cardPanel(page), "Stop watching").click();
  await expect(button(cardPanel(page), "Watch")).toBeVisible();

  await tom.call("POST", "cards/WEB-1/comments", { body: "Not for her" });
  await tom.call("POST", "cards/WEB-1/comments", { body: "@maya this is" });
  await page.getByRole("link", { name: "Inbox 1 unread" }).click();
  await expect(page.getByRole("main").getByRole("listitem")).toHaveText([/mentioned you/, /commented/]);
  await button(page, "Mark all as read").click();
  await expect(page.getByRole("link", { name: "Inbox", exact: true })).toBeVisible();
});
