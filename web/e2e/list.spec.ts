import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { button, cardList, cardPanel, drag, fingerOn, pointOn, press, tile, titles } from "./support/screen";
import { BOARD } from "./support/workspace";

const LIST = `${BOARD}/list`;
const rows = (page: Page) => cardList(page).getByRole("link");
const link = (page: Page, name: string) => cardList(page).getByRole("link", { name });

test.beforeEach(({ workspace }) =>
  workspace.addCards(
    "First",
    "Second",
    { title: "Third", priority: "high" },
    { title: "Fourth", column: "in_progress", priority: "high" },
  ),
);

test("rows are dragged within and between columns, and another person sees it", async ({
  page,
  workspace,
  otherPage,
}) => {
  await workspace.addPerson(otherPage.request, "member");
  await Promise.all([page, otherPage].map((each) => openToDrag(each, LIST)));

  await drag(page, "First", await pointOn(tile(page, "Third"), 0.9));
  await expect(rows(otherPage)).toHaveText(["Second", "Third", "First", "Fourth"]);
  await drag(otherPage, "Second", await pointOn(button(otherPage, "Review 0")));
  await expect(rows(page)).toHaveText(["Third", "First", "Fourth", "Second"]);
  await expect(button(page, "Review 1")).toBeVisible();
  await expect(otherPage).toHaveURL(LIST);

  await button(otherPage, "Undo").click();
  await expect(rows(page)).toHaveText(["Second", "Third", "First", "Fourth"]);
  expect(await workspace.titlesIn("todo")).toEqual(["Second", "Third", "First"]);

  await otherPage.getByLabel("Order").selectOption("Priority");
  await expect(rows(otherPage)).toHaveText(["Third", "Fourth", "First", "Second"]);
  await drag(otherPage, "Second", await pointOn(tile(otherPage, "Fourth")));
  await expect(rows(otherPage)).toHaveText(["Second", "Third", "Fourth", "First"]);
  await expect(button(otherPage, "High 3")).toBeVisible();
  await expect(tile(cardList(page), "Second").getByRole("img", { name: "Priority: High" })).toBeVisible();
});

test("the keyboard moves, selects, carries and opens, while another person edits", async ({
  page,
  workspace,
  otherPage,
}) => {
  await workspace.addPerson(otherPage.request, "member");
  await Promise.all([page, otherPage].map((each) => each.goto(LIST)));
  await expect(rows(page)).toHaveCount(4);

  await press(page, "j", "x", "ArrowDown", "j", "j", "x", "k");
  await expect(link(page, "Third")).toBeFocused();
  await expect(page.getByText("2 selected")).toBeVisible();

  // What the other person archives leaves the selection, and hands on the focus.
  await otherPage.getByLabel("Select WEB-1").check();
  await press(otherPage, "j", "j", "x");
  await button(otherPage, "Archive").click();
  await expect(page.getByText("1 selected")).toBeVisible();
  await expect(link(page, "Fourth")).toBeFocused();

  await press(page, "Space", "k");
  await expect(page.getByText("Carrying WEB-4: Todo, below WEB-2")).toBeAttached();
  await press(page, "k", "Space");
  await expect(rows(otherPage)).toHaveText(["Fourth", "Second"]);

  await press(page, "j", "Enter");
  await expect(cardPanel(page)).toContainText("Second");
  await press(page, "Escape");
  await expect(page).toHaveURL(LIST);
  await expect(link(page, "Second")).toBeFocused();
});

test("a filter goes from the list to the board and back, and a Reader moves nothing", async ({
  workspace,
  otherPage: reader,
}) => {
  await workspace.addPerson(reader.request, "reader");
  await reader.goto(`${LIST}?priority=high`);
  await expect(rows(reader)).toHaveText(["Third", "Fourth"]);
  await press(reader, "j", "x", "Space", "j");
  await expect(link(reader, "Fourth")).toBeFocused();
  await expect(reader.getByRole("checkbox")).toHaveCount(0);

  await reader.getByRole("link", { name: "Board" }).click();
  await expect(titles(reader, "Todo")).toHaveText(["Third"]);
  await reader.getByRole("link", { name: "List" }).click();
  await button(reader, "Todo 1").click();
  await expect(rows(reader)).toHaveText(["Fourth"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a long press drags a row", async ({ page, workspace }) => {
    await openToDrag(page, LIST);
    const touch = await fingerOn(page);
    await touch("touchStart", await pointOn(tile(page, "First")));
    await expect(page.getByText("Carrying WEB-1")).toBeAttached();
    await touch("touchMove", await pointOn(tile(page, "Fourth"), 0.9));
    await expect(page.getByText("In progress, below WEB-4")).toBeAttached();
    await touch("touchEnd");
    await expect.poll(() => workspace.titlesIn("in_progress")).toEqual(["Fourth", "First"]);
  });
});

/** The code that drags arrives after the rows, and brings a live region of its own. */
async function openToDrag(page: Page, path: string) {
  await page.goto(path);
  await expect(rows(page)).toHaveCount(4);
  await expect(page.locator("[id^=DndLiveRegion]")).toBeAttached();
}
