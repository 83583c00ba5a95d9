import { expect, test } from "./support/fixtures";
import { button, cardPanel, column, fill, pointOn, tile, titles } from "./support/screen";
import { BOARD } from "./support/workspace";

test("keys add, assign, prioritise, move, open and archive cards", async ({ page, workspace }) => {
  await workspace.addCards("One");
  await page.goto(BOARD);
  const one = page.getByRole("link", { name: "One" });
  await expect(one).toBeVisible();

  await page.keyboard.press("c");
  await page.getByLabel("New card in Todo").fill("Two");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await expect(titles(page, "Todo")).toHaveText(["One", "Two"]);

  const choose = async (key: string, filter: string) => {
    await expect(one).toBeFocused();
    await page.keyboard.press(key);
    await expect(page.locator("input:focus")).toBeVisible();
    await page.keyboard.type(filter);
    await page.keyboard.press("Enter");
  };
  await page.keyboard.press("j");
  await choose("a", "maya");
  await expect(button(tile(page, "One"), "Assignee: Maya Okafor")).toBeVisible();
  await choose("p", "urg");
  await expect(button(tile(page, "One"), "Priority: Urgent")).toBeVisible();
  await choose("s", "rev");
  await expect(titles(page, "Review")).toHaveText(["One"]);
  await choose("s", "todo");
  await expect(titles(page, "Todo")).toHaveText(["One", "Two"]);

  await expect(one).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(cardPanel(page)).toBeFocused();
  await page.keyboard.press("Escape");

  await choose("s", "archive");
  await expect(page.getByRole("link", { name: "Two" })).toBeFocused();

  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toContainText("Lift or drop card");
  await page.keyboard.press("Escape");

  await page.getByRole("link", { name: "Archived cards" }).click();
  await button(page, "Restore").click();
  await expect(page.getByText("Nothing is archived")).toBeVisible();
});

test("a long column shows its exact count, renders few cards and pages to its end", async ({ page, workspace }) => {
  await workspace.addCards(...Array.from({ length: 130 }, (_, index) => `Task ${index + 1}`));
  await page.goto(BOARD);
  const todo = column(page, "Todo");
  await expect(todo.getByText("130", { exact: true })).toBeVisible();

  await workspace.addCards("The last one");
  await expect(todo.getByText("131", { exact: true })).toBeVisible();

  await tile(todo, "Task 3").first().hover();
  await expect(async () => {
    await page.mouse.wheel(0, 4000);
    await expect(tile(todo, "The last one")).toBeInViewport({ timeout: 200 });
  }).toPass({ intervals: [0] });
  expect(await titles(page, "Todo").count()).toBeLessThan(30);

  // A card that arrives far above leaves the view as it is.
  await tile(todo, "Task 124").hover();
  const { y } = await pointOn(tile(todo, "Task 124"));
  await workspace.addCards({ title: "A new first", after: null });
  await expect(todo.getByText("132", { exact: true })).toBeVisible();
  expect((await pointOn(tile(todo, "Task 124"))).y).toBe(y);
});

test("a board says when it is offline, and catches up by itself", async ({
  page,
  server,
  workspace,
  consoleErrors,
}) => {
  consoleErrors.allow(/net::ERR_/);
  await workspace.addCards("Before");
  await page.goto(BOARD);
  await expect(titles(page, "Todo")).toHaveText(["Before"]);

  await server.stop();
  await expect(page.getByText("Offline")).toBeVisible();
  await server.start();
  await workspace.addCards("Meanwhile");

  await expect(titles(page, "Todo")).toHaveText(["Before", "Meanwhile"]);
  await expect(page.getByText("Offline")).toBeHidden();
});

test("a new project gets its columns changed", async ({ page, workspace }) => {
  await page.goto(BOARD);
  await button(page, "New project").click();
  await fill(page.getByRole("dialog"), { Name: "Mobile app" });
  await button(page, "Create project").click();
  await expect(page).toHaveURL(/projects\/MOB$/);

  await page.getByRole("link", { name: "Project settings" }).click();
  await fill(page, { "New column": "Testing" });
  await button(page, "Add column").click();
  await fill(page, { "Name of Testing": "QA" });
  await page.keyboard.press("Enter");
  await button(page, "Actions for Backlog").click();
  await page.getByRole("menuitem", { name: "Move down" }).click();
  await button(page, "Actions for Cancelled").click();
  await page.getByRole("menuitem", { name: "Delete column" }).click();

  const names = async () =>
    (await workspace.call("GET", "projects/MOB")).columns.map(({ name }: { name: string }) => name);
  await expect.poll(names).toEqual(["Todo", "Backlog", "In progress", "QA", "Review", "Done"]);
});

test("a reader is offered nothing to change, and loses the board with their membership", async ({
  otherPage,
  workspace,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 404/);
  await workspace.addCards("One");
  await workspace.addPerson(otherPage.request, "reader");
  await otherPage.goto("/w/acme/cards/WEB-1");

  await expect(cardPanel(otherPage).getByRole("button", { name: "Assignee" })).toBeDisabled();
  await expect(otherPage.getByRole("textbox")).toHaveCount(0);
  await expect(button(otherPage, "New card")).toBeHidden();

  const { id } = await (await otherPage.request.get("/api/v1/w/acme/me")).json();
  await workspace.call("DELETE", `projects/WEB/members/${id}`);
  await expect(otherPage.getByText("you do not have access")).toBeVisible();
});

test("a card that fails after its box has closed is reported with its title", async ({
  page,
  workspace: _,
  consoleErrors,
}) => {
  consoleErrors.allow(/ERR_FAILED/);
  await page.goto(BOARD);
  await button(column(page, "Todo"), "Add card").click();
  const held = new Promise<() => Promise<void>>((hold) =>
    page.route("**/WEB/cards", (route) => hold(() => route.abort())),
  );
  await page.getByPlaceholder("Card title").fill("Plan the launch");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");

  await (await held)();
  await expect(page.getByText("“Plan the launch” was not added").first()).toBeVisible();
});
