import type { Page } from "@playwright/test";
import { test } from "./support/fixtures";
import { inspectEveryLook } from "./support/inspector";
import { BOARD } from "./support/workspace";

type Screen = [name: string, path: string, readyText: string];

// Each test runs axe some twenty times.
test.slow();

test("a project's screens are accessible while it is empty", async ({ page, workspace }) => {
  await inspectEach(page, [
    ["empty-list", `${BOARD}/list`, "no cards yet"],
    ["empty-sprints", `${BOARD}/sprints`, "A sprint gathers"],
    ["empty-report", `${BOARD}/report`, "Nothing is in hand"],
    ["empty-archive", `${BOARD}/archive`, "Nothing is archived"],
  ]);
  await workspace.addCards("Offer yearly billing");
  await inspectEach(page, [
    ["empty-card", "/w/acme/cards/WEB-1", "Track time"],
    ["no-match-list", `${BOARD}/list?priority=high`, "No card matches"],
  ]);
});

test("a person's screens are accessible while they are empty", async ({ page, workspace }) => {
  const { id } = await workspace.call("POST", "pages", { title: "Notes", published: true });
  await inspectEach(page, [
    ["empty-my-cards", "/w/acme/my-cards", "No unfinished card"],
    ["empty-time", "/w/acme/time", "No time yet"],
    ["empty-calendar", "/w/acme/calendar", "No event"],
    ["wiki-empty-drafts", "/w/acme/pages?view=drafts", "no drafts"],
    ["wiki-empty-trash", "/w/acme/pages?view=trash", "The trash is empty"],
    ["wiki-empty-page", `/w/acme/pages/${id}`, "Comments"],
  ]);
  await page.keyboard.press("/");
  await page.getByRole("combobox").fill("walrus");
  await inspectEveryLook(page, "no-match-palette", "Nothing that you can see");
});

test("dead ends are accessible", async ({ workspace, otherPage: newcomer, consoleErrors }) => {
  consoleErrors.allow(/status of 404/);
  await workspace.addPerson(newcomer.request, "member");
  const { id } = await (await newcomer.request.get("/api/v1/w/acme/me")).json();
  await workspace.call("DELETE", `projects/WEB/members/${id}`);
  const channel = await workspace.call("POST", "channels", { name: "launch" });
  await inspectEach(newcomer, [
    ["empty-projects", "/w/acme/projects", "not in a project yet"],
    ["chat-not-joined", `/w/acme/channels/${channel.id}`, "Join to read"],
    ["chat-missing", "/w/acme/channels/gone", "does not exist"],
    ["not-found", "/w/acme/nowhere", "does not exist"],
  ]);
  await newcomer.route("**/acme/cards?*", (route) =>
    route.fulfill({ status: 404, json: { detail: "The cards could not be read." } }),
  );
  await inspectEach(newcomer, [["failure", "/w/acme/my-cards", "Try again"]]);
});

async function inspectEach(page: Page, screens: Screen[]) {
  for (const [name, path, readyText] of screens) {
    await page.goto(path);
    await inspectEveryLook(page, name, readyText);
  }
}
