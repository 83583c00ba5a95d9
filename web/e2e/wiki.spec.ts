import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { inspectEveryLook, inspector, looks } from "./support/inspector";
import { button, fill } from "./support/screen";

const WIKI = "/w/acme/pages";
const TEXT = `How a release gets from main to our customers. Ask @tom if a step is unclear.

## Before you start

- [x] The build is green
- [ ] The changelog names every **breaking** change

## Ship it

We release on Friday.

\`\`\`
git tag v1.4.0 && git push --tags
\`\`\`

### Rolling back

| Symptom | Action |
| --- | --- |
| Errors above 1% | Roll back at once |
| Slow pages | Watch for ten minutes |`;
const RUNBOOK = { title: "Release steps", folder: "Engineering/Runbooks", body: TEXT, published: true };
const NOTES = { name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("Notes") };

const editor = (page: Page) => page.getByLabel("Page text");

async function choose(page: Page, item: string) {
  await button(page, "Page actions").click();
  await page.getByRole("menuitem", { name: item }).click();
}

test("a page survives a reload, a huge paste and a dropped connection, and reaches a guest", async ({
  page,
  workspace,
  otherPage: guest,
  consoleErrors,
}) => {
  consoleErrors.allow(/ERR_FAILED|404/);
  await workspace.addPerson(guest.request, "member");
  const tom = await (await guest.request.get("/api/v1/w/acme/me")).json();
  await workspace.call("PATCH", `members/${tom.id}`, { role: "guest" });
  await guest.goto(WIKI);
  await expect(guest.getByText("No pages are shared with you")).toBeVisible();

  await page.goto(`${WIKI}/new`);
  await expect(page.getByRole("toolbar")).toBeVisible();
  await fill(page, { Title: "Brief", "Page text": "word ".repeat(420_000) });
  await expect(page.getByText("A page holds 2 MB")).toBeVisible();
  await expect(page.getByText("edited as markdown")).toBeVisible();
  await page.keyboard.press("Control+a");
  await page.keyboard.type("The **plan**");
  await inspectEveryLook(page, "wiki-new", "Save as draft");
  await page.reload();
  await expect(editor(page)).toHaveText("The plan");
  // The server gets the page, but its answer is lost.
  await page.route("**/pages", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, "Publish…").click();
  await expect(page.getByText("cannot be reached")).toBeVisible();
  await button(page, "Publish…").click();
  await button(page, "Add someone").click();
  await page.getByRole("menuitem", { name: "Tom" }).click();
  await button(page, "Publish").click();

  await guest.getByRole("main").getByRole("link", { name: "Brief" }).click();
  expect((await workspace.call("GET", "pages")).items).toHaveLength(1);
  await expect(guest.getByText("Maya Okafor")).toBeVisible();
  await expect(button(guest, "Edit")).toBeHidden();
  await fill(guest, { Comment: "Looks right" });
  await guest.keyboard.press("Enter");
  await expect(page.getByRole("article")).toContainText("Looks right");

  await button(page, "Share").click();
  await button(page, "Remove Tom Lindqvist").click();
  await button(page, "Save").click();
  await expect(guest.getByText("you may not see it")).toBeVisible();
});

test("two edits at once are combined, and a version is restored", async ({
  page,
  workspace,
  otherPage: tom,
  consoleErrors,
}) => {
  consoleErrors.allow(/409/);
  await workspace.addPerson(tom.request, "member");
  const { id } = await workspace.call("POST", "pages", RUNBOOK);
  for (const [person, text] of [
    [page, `${TEXT}\n\nTell support.`],
    [tom, TEXT.replace("Friday", "Monday")],
  ] as const) {
    await person.goto(`${WIKI}/${id}`);
    await button(person, "Edit").click();
    await expect(person.getByRole("toolbar")).toBeVisible();
    await person.keyboard.press("Control+a");
    await person.keyboard.insertText(text);
  }
  await button(tom, "Save").click();
  await expect(page.getByText("Tom Lindqvist has saved a newer version")).toBeVisible();
  await button(page, "Save").click();
  await expect(page.getByRole("region", { name: "Their version" })).toContainText("Monday");
  await expect(editor(page)).toHaveText(/Friday.*Tell support/s);
  await inspectEveryLook(page, "wiki-conflict", "You changed different parts");
  await button(page, "Combine both").click();
  await button(page, "Save").click();
  await expect(tom.getByRole("main")).toContainText(/Monday.*Tell support/s);

  await choose(page, "History");
  await expect(page.getByRole("insertion")).toHaveText("Tell support.");
  await page.getByRole("link", { name: "Version 1" }).click();
  await button(page, "Restore this version").click();
  await expect(tom.getByText("We release on Friday.")).toBeVisible();
});

test("a link unfolds while its page can be opened, and an address leads to a comment", async ({
  page,
  workspace,
  otherPage: tom,
}) => {
  await workspace.addPerson(tom.request, "member");
  const { id } = await workspace.call("POST", "pages", RUNBOOK);
  await workspace.addCards({ title: "Ship", description: "A line.\n\n".repeat(60) });
  const comment = await workspace.call("POST", "cards/WEB-1/comments", { body: `See [this](${WIKI}/${id})` });
  await tom.goto(`/w/acme/cards/WEB-1#comment-${comment.id}`);
  const linked = tom.locator(`#comment-${comment.id}[aria-current]`);
  await expect(linked).toContainText(/Release steps.*Maya Okafor.*How a release/s);
  await expect(linked).toBeInViewport();

  await page.goto(`${WIKI}/${id}`);
  await choose(page, "Move to the trash");
  await expect(linked).not.toContainText("Release steps");
  await page.getByRole("link", { name: "Trash" }).click();
  await button(page, "Restore Release steps").click();
  await expect(linked).toContainText("Release steps");

  await page.getByRole("link", { name: "All", exact: true }).click();
  await button(page, "Upload").click();
  await page.locator("input[type=file]").setInputFiles(NOTES);
  await inspectEveryLook(page, "wiki-upload", "5 B");
  await button(page, "Add to the wiki").click();
  await page.getByRole("link", { name: "notes.txt" }).click();
  await expect(page.getByRole("list", { name: "Files" })).toContainText("notes.txt");
  await choose(page, "Move to the trash");
  await page.getByRole("link", { name: "Trash" }).click();
  await inspectEveryLook(page, "wiki-trash", "notes.txt");
  await button(page, "Delete notes.txt for good").click();
  await button(page, "Delete for good").click();
  await expect(page.getByText("The trash is empty")).toBeVisible();
});

for (const [look, options] of Object.entries(looks)) {
  test.describe(look, () => {
    test.use({ ...options, reducedMotion: "reduce" });

    test("the wiki's screens are accessible", async ({ page, workspace }) => {
      const { check, visit } = inspector(page, look);
      await visit("wiki-empty", WIKI, "No pages here yet");
      const { id } = await workspace.call("POST", "pages", RUNBOOK);
      await workspace.call("PATCH", `pages/${id}`, { body: TEXT.replace("Friday", "Tuesday morning") });
      const other = await workspace.call("POST", "pages", {
        title: "On call",
        body: "Who answers, and when.",
        folder: "Engineering",
      });
      await workspace.call("POST", "pages", {
        title: "Clinic rota",
        published: true,
        visibility: "members",
        holds_phi: true,
      });
      await workspace.call("POST", `pages/${id}/comments`, {
        body: `Does this agree with [the rota](${WIKI}/${other.id})?`,
      });
      await button(page, "Engineering").click();
      await button(page, "Runbooks").click();
      await check("wiki-tree", "Release steps");
      await page.getByRole("link", { name: "Release steps" }).click();
      await check("wiki-page", "Who answers, and when.");
      await button(page, "Share").click();
      await check("wiki-share", "Shared by name");
      await button(page, "Close").click();
      await button(page, "Edit").click();
      await check("wiki-edit", "Cancel");
      await choose(page, "History");
      await check("wiki-history", "Tuesday morning");
    });
  });
}
