import { expect, test } from "./support/fixtures";
import { button, cardPanel, fill, titles } from "./support/screen";
import { BOARD, Workspace } from "./support/workspace";

test("a filter lives in the address, stays live, and is saved for others", async ({ page, workspace, otherPage }) => {
  await workspace.addPerson(otherPage.request, "member");
  await workspace.addCards({ title: "Crash", add_labels: ["Bug"] }, "Idea", "Typo");
  await page.goto(BOARD);
  await button(page, "Filter").click();
  await page.getByRole("menuitemradio", { name: "Bug" }).click();
  await expect(titles(page, "Todo")).toHaveText(["Crash"]);

  await otherPage.goto("/w/acme/cards/WEB-3");
  await button(otherPage, "Labels, dates and links").click();
  await otherPage.getByRole("checkbox", { name: "Bug" }).check();
  await fill(otherPage, { "Waits for": "web-1", Due: "2099-01-02" });
  await button(otherPage, "Save").click();
  await expect(cardPanel(otherPage)).toContainText("Waits forWEB-1");
  await expect(titles(page, "Todo")).toHaveText(["Crash", "Typo"]);
  await expect(page.getByText("Blocked")).toBeVisible();

  await titles(page, "Todo").first().click();
  await button(page, "Close card").click();
  await page.reload();
  await expect(titles(page, "Todo")).toHaveText(["Crash", "Typo"]);
  await page.getByRole("link", { name: "List" }).click();
  await button(page, "Views").click();
  await page.getByRole("menuitem", { name: "Save this view…" }).click();
  await fill(page, { Name: "Bugs" });
  await button(page, "Save view").click();

  await otherPage.goto(BOARD);
  await button(otherPage, "Views").click();
  await otherPage.getByRole("menuitemradio", { name: "Bugs" }).click();
  await expect(otherPage.getByText("2 cards")).toBeVisible();
  await otherPage.getByLabel("Select all that are shown").check();
  await button(otherPage, "Move").click();
  await otherPage.getByRole("menuitem", { name: "Review" }).click();
  await expect(page.getByRole("img", { name: "Review" })).toHaveCount(2);
});

test("a reviewer accepts or sends back, and a moved card's old link works", async ({ page, workspace, otherPage }) => {
  await workspace.addPerson(otherPage.request, "member");
  const assignee_id = (await new Workspace(otherPage.request).call("GET", "me")).id;
  await workspace.addCards(...["Good", "Rough"].map((title) => ({ title, assignee_id, column: "review" })), "Astray");
  await page.goto("/w/acme/my-cards");
  const row = (title: string) => page.getByRole("listitem").filter({ hasText: title });
  await button(row("Good"), "Accept").click();
  await button(row("Rough"), "Request changes").click();
  await fill(page, { "What should change?": "Shorter, please" });
  await button(page, "Send back").click();
  await expect(page.getByText("Needs my review")).toBeHidden();
  expect([await workspace.titlesIn("done"), await workspace.titlesIn("in_progress")]).toEqual([["Good"], ["Rough"]]);

  await otherPage.goto(BOARD);
  await expect(titles(otherPage, "Todo")).toHaveText(["Astray"]);
  await workspace.call("POST", "projects", { key: "OPS", name: "Operations" });
  await page.goto("/w/acme/cards/WEB-3");
  await button(page, "Move to a project").click();
  await button(page, "Move card").click();
  await expect(titles(otherPage, "Todo")).toHaveText([]);
  await page.goto("/w/acme/cards/WEB-3");
  await expect(page).toHaveURL(/OPS-1/);
});

test("a sprint is planned, and time is tracked, submitted and approved", async ({ page, workspace, otherPage }) => {
  await workspace.addPerson(otherPage.request, "member");
  await workspace.addCards("Launch");
  await page.goto(`${BOARD}/sprints`);
  await button(page, "New sprint").click();
  await fill(page, { Name: "Sprint 1" });
  await button(page, "Save sprint").click();

  await otherPage.goto("/w/acme/cards/WEB-1");
  await button(otherPage, "Labels, dates and links").click();
  await otherPage.getByLabel("Sprint").selectOption({ label: "Sprint 1" });
  await button(otherPage, "Save").click();
  await expect(page.getByText("0 of 1 card done")).toBeVisible();
  await button(otherPage, "Track time").click();
  await fill(otherPage, { Time: "1.5h" });
  await button(otherPage, "Add time").click();
  await expect(cardPanel(otherPage)).toContainText("People 1h 30m");

  await page.getByRole("link", { name: "Time" }).click();
  await otherPage.getByRole("link", { name: "Time" }).click();
  await button(otherPage, "Submit").click();
  await button(page, "Approve").click();
  await expect(otherPage.getByText("1h 30m · Approved")).toBeVisible();
});

test("the calendar shows events and due cards, and a note survives a reload and a rival", async ({
  page,
  workspace,
  consoleErrors,
}) => {
  consoleErrors.allow(/409/);
  await workspace.addCards({
    title: "Launch",
    due_on: "2027-03-10",
    assignee_id: (await workspace.call("GET", "me")).id,
  });
  await page.goto("/w/acme/calendar?day=2027-03-10");
  await button(page, "New event").click();
  await fill(page, { Title: "Offsite", "Last day": "2027-03-11" });
  await button(page, "Save event").click();
  await expect(page.getByRole("link", { name: /Mar 10.*: Offsite, WEB-1 Launch/ })).toBeVisible();
  await expect(page.getByRole("link", { name: /: Offsite/ })).toHaveCount(2);

  await fill(page, { Note: "Mine" });
  await workspace.call("PUT", "calendar/notes/2027-03-10", { version: 0, body: "From the phone" });
  await page.reload();
  await button(page, "Save note").click();
  await expect(page.getByText("From the phone")).toBeVisible();
  await button(page, "Replace with mine").click();
  await expect.poll(async () => (await workspace.call("GET", "calendar/notes/2027-03-10")).body).toBe("Mine");
});

test("ticking a task changes one character, for everyone", async ({ page, workspace, otherPage }) => {
  await workspace.addPerson(otherPage.request, "reader");
  const description = "😀 *Plan*\n\n```\n- [ ] Pack\n```\n\n*   [X] Book\n    1. [ ] Pack\n\n> - [ ] Leave";
  await workspace.addCards({ title: "Trip", description });
  await Promise.all([page, otherPage].map((each) => each.goto("/w/acme/cards/WEB-1")));
  await expect(otherPage.getByLabel("Not done")).toHaveCount(2);

  await page.getByRole("checkbox", { name: "Pack" }).click();
  await expect(otherPage.getByLabel("Not done")).toHaveCount(1);
  const card = await (await page.request.get("/api/v1/w/acme/cards/WEB-1")).json();
  expect(card.description).toBe(description.replace("1. [ ]", "1. [x]"));
  await expect(button(page, "Edit description")).toBeVisible();
});
