import { expect, test } from "./support/fixtures";
import { button, column, drag, fingerOn, pointOn, press, tile, titles } from "./support/screen";
import { BOARD } from "./support/workspace";

test.beforeEach(async ({ page, workspace }) => {
  await workspace.addCards("One", "Two", "Three", { title: "Four", column: "in_progress" });
  await page.goto(BOARD);
  await expect(titles(page, "Todo")).toHaveText(["One", "Two", "Three"]);
});

test("a pointer reorders and moves cards, and Undo puts one back", async ({ page, workspace }) => {
  await drag(page, "One", await pointOn(tile(page, "Three"), 0.9));
  await expect(titles(page, "Todo")).toHaveText(["Two", "Three", "One"]);
  await expect(page.getByText("Reordered WEB-1")).toBeVisible();

  await drag(page, "Three", await pointOn(tile(page, "Four"), 0.1));
  await expect(page.getByText("Moved WEB-3 to In progress")).toBeVisible();
  expect(await workspace.titlesIn("in_progress")).toEqual(["Three", "Four"]);
  await expect(page).toHaveURL(BOARD);

  await button(page, "Undo").click();
  await expect(titles(page, "Todo")).toHaveText(["Two", "Three", "One"]);
  await expect.poll(() => workspace.titlesIn("todo")).toEqual(["Two", "Three", "One"]);

  await drag(page, "Four", await pointOn(column(page, "Backlog")));
  await expect(titles(page, "Backlog")).toHaveText(["Four"]);
});

test("a move shows at once, and rolls back when the server refuses it", async ({ page, consoleErrors }) => {
  consoleErrors.allow(/status of 409/);
  const request = new Promise<() => Promise<void>>((resolve) => {
    void page.route("**/cards/WEB-1", (route) => {
      if (route.request().method() !== "PATCH") return route.continue();
      resolve(() => route.fulfill({ status: 409, json: { detail: "Someone has just moved it." } }));
    });
  });

  await drag(page, "One", await pointOn(column(page, "Review")));
  const refuse = await request;
  await expect(titles(page, "Review")).toHaveText(["One"]);

  await refuse();
  await expect(page.getByText("Someone has just moved it.")).toBeVisible();
  await expect(titles(page, "Todo")).toHaveText(["One", "Two", "Three"]);
});

test("the keyboard lifts, carries and drops a card", async ({ page, workspace }) => {
  const two = page.getByRole("link", { name: "Two" });
  await press(page, "j", "j");
  await expect(two).toBeFocused();

  await press(page, "Space", "ArrowRight");
  await expect(page.getByText("Carrying WEB-2: In progress, position 2 of 2")).toBeAttached();
  await press(page, "Escape");
  await expect(titles(page, "Todo")).toHaveText(["One", "Two", "Three"]);
  await expect(two).toBeFocused();

  await press(page, "Space", "ArrowRight", "ArrowUp", "Space");
  await expect.poll(() => workspace.titlesIn("in_progress")).toEqual(["Two", "Four"]);
  await expect(titles(page, "In progress")).toHaveText(["Two", "Four"]);
  await expect(two).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a long press drags a card, and the Move menu sends it to another column", async ({ page, workspace }) => {
    const touch = await fingerOn(page);
    const from = await pointOn(tile(page, "One"), 0.3);
    const to = await pointOn(tile(page, "Three"), 0.9);

    await touch("touchStart", from);
    await expect(page.getByText("Carrying WEB-1")).toBeAttached();
    await touch("touchMove", to);
    await expect(titles(page, "Todo")).toHaveText(["Two", "Three", "One"]);
    await touch("touchEnd");
    await expect.poll(() => workspace.titlesIn("todo")).toEqual(["Two", "Three", "One"]);

    await button(page, "Move WEB-2").tap();
    await page.getByRole("menuitemradio", { name: "Review" }).tap();
    await page.getByRole("navigation", { name: "Columns" }).getByRole("button", { name: "Review" }).tap();
    await expect(tile(column(page, "Review"), "Two")).toBeInViewport({ ratio: 1 });
  });
});
