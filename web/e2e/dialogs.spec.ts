import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { inspectEveryLook } from "./support/inspector";
import { button } from "./support/screen";
import { BOARD, Workspace } from "./support/workspace";

// Each test runs axe some twenty times.
test.slow();

test("the settings' dialogs are accessible", async ({ page, workspace, otherPage }) => {
  await workspace.addPerson(otherPage.request, "member");
  await page.goto("/w/acme/settings/members");
  await button(page.getByRole("main"), "Invite").click();
  await inspectAndClose(page, "invite", "Invite to Acme");
  await choose(page, "More for Tom Lindqvist", "Make a password reset link");
  await inspectAndClose(page, "reset-link", "nobody else");
  await choose(page, "More for Tom Lindqvist", "Deactivate");
  await inspectAndClose(page, "deactivate", "All that they wrote stays");

  await page.getByRole("link", { name: "AI providers" }).click();
  await button(page, "Add key").first().click();
  await inspectAndClose(page, "provider-key", "key");
  await page.getByRole("link", { name: "Instance" }).click();
  await button(page, "New workspace").click();
  await inspectAndClose(page, "new-workspace", "You will be its Owner");

  await workspace.call("POST", "/api/v1/account/tokens", { name: "Laptop" });
  await page.getByRole("link", { name: "API tokens" }).click();
  await inspectEveryLook(page, "tokens-listed", "Laptop");
  await button(page, "New token").click();
  await inspectAndClose(page, "new-token", "New API token");
  await button(page, "Revoke").click();
  await inspectAndClose(page, "confirm", "Revoke");
});

test("a project's dialogs are accessible", async ({ page, workspace }) => {
  await workspace.call("POST", "projects", { key: "APP", name: "Mobile app" });
  await workspace.addCards("Offer yearly billing", "Write the launch announcement");
  await page.goto("/w/acme/projects");
  await button(page.getByRole("main"), "New project").click();
  await inspectAndClose(page, "new-project", "New project");
  await page.goto(`${BOARD}/sprints`);
  await button(page, "New sprint").first().click();
  await inspectAndClose(page, "new-sprint", "New sprint");

  await page.goto(`${BOARD}/list`);
  await page.getByLabel("Select all that are shown").check();
  await inspectEveryLook(page, "list-selected", "2 selected");
  await choose(page, "Views", "Save this view");
  await inspectAndClose(page, "save-view", "Everyone in the project");

  await page.goto("/w/acme/cards/WEB-1");
  await button(page, "Track time").click();
  await inspectAndClose(page, "track-time", "Track time on WEB-1");
  await button(page, "Move to a project").click();
  await inspectAndClose(page, "transfer", "to another project");
});

test("the dialogs of a person's own work are accessible", async ({ page, workspace, otherPage }) => {
  await workspace.addPerson(otherPage.request, "member");
  const tom = new Workspace(otherPage.request);
  const { id } = await tom.call("GET", "me");
  await workspace.addCards({ title: "Offer yearly billing", column: "review", assignee_id: id });
  await tom.call("POST", "cards/WEB-1/time", { day: "2020-03-03", minutes: 90 });
  await tom.call("POST", `members/${id}/timesheets/2020-03-02/submit`);

  await page.goto("/w/acme/my-cards");
  await button(page, "Request changes").click();
  await inspectAndClose(page, "request-changes", "Request changes to WEB-1");
  await page.goto("/w/acme/time");
  await inspectEveryLook(page, "time-approval", "Waits for approval");
  await button(page, "Return").click();
  await inspectAndClose(page, "return-timesheet", "What should change?");
  await page.goto("/w/acme/calendar");
  await button(page, "New event").click();
  await inspectAndClose(page, "new-event", "it lasts all day");
  await button(page, "Calendars that you follow").click();
  await inspectAndClose(page, "calendar-feeds", "for you alone");
});

test("the dialogs of chat and the wiki are accessible", async ({ page, workspace, otherPage }) => {
  await workspace.addPerson(otherPage.request, "member");
  const channel = await workspace.call("POST", "channels", { name: "launch" });
  await workspace.call("POST", `channels/${channel.id}/messages`, { body: "The form loses the address." });
  await page.goto("/w/acme/channels");
  await button(page.getByRole("main"), "New channel").click();
  await inspectAndClose(page, "new-channel", "New channel");
  await button(page.getByRole("main"), "New message").click();
  await inspectAndClose(page, "new-direct", "New direct message");

  await page.goto(`/w/acme/channels/${channel.id}`);
  await choose(page, "Channel actions", "Edit name and topic");
  await inspectAndClose(page, "edit-channel", "Edit channel");
  await page.getByText("The form loses").hover();
  await choose(page, "Message actions", "Make a card");
  await inspectAndClose(page, "make-card", "Make a card");

  const draft = await workspace.call("POST", "pages", { title: "On call", body: "Who answers, and when." });
  await page.goto(`/w/acme/pages/${draft.id}`);
  await choose(page, "Page actions", "Move to a folder");
  await inspectAndClose(page, "move-page", "Move");
  await page.getByRole("button", { name: /^Publish/ }).click();
  await inspectAndClose(page, "publish", "Publish page");
});

async function choose(page: Page, menu: string, item: string) {
  await button(page, menu).click();
  await page.getByRole("menuitem", { name: item }).click();
}

async function inspectAndClose(page: Page, name: string, readyText: string) {
  await expect(page.getByRole("dialog")).toContainText(readyText);
  await inspectEveryLook(page, `dialog-${name}`, readyText);
  await button(page.getByRole("dialog"), "Close").click();
  await expect(page.getByRole("dialog")).toBeHidden();
}
