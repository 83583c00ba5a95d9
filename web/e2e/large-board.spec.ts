import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { button, cardList, column } from "./support/screen";
import { seedCards } from "./support/seed";
import { BOARD } from "./support/workspace";

const FAR_DOWN = 2000;
const MOST_NODES = 2500;

test("10,000 cards are counted exactly, and only those in view are rendered", async ({ page, workspace, server }) => {
  test.slow();
  const { token } = await workspace.call("POST", "/api/v1/account/tokens", { name: "Seed" });
  const cards = await seedCards(server.url, token, 10_000, (index) => ({
    column: ["todo", "todo", "todo", "in_progress", "done"][index % 5],
    priority: index % 100 === 0 ? "urgent" : "none",
  }));
  const refsIn = (name: string) => cards.filter((card) => card.column.name === name).map(({ ref }) => ref);

  await page.goto(BOARD);
  await expect(column(page, "Todo").getByText("6,000", { exact: true })).toBeVisible();
  for (const name of ["In progress", "Done"])
    await expect(column(page, name).getByText("2,000", { exact: true })).toBeVisible();
  await scrollFarDown(page, column(page, "Todo").getByRole("list"), refsIn("Todo"));

  // A fresh page, so that the list loads its own cards.
  await page.goto(`${BOARD}/list`);
  await expect(page.getByText("10,000 cards")).toBeVisible();
  // All three fold, and Todo unfolds again, so that it is the one to grow at the end of the list.
  for (const heading of ["Todo 6,000", "In progress 2,000", "Done 2,000", "Todo 6,000"])
    await button(page, heading).click();
  await scrollFarDown(page, cardList(page), refsIn("Todo"));

  await page.getByLabel("Select the first 200").check();
  await expect(page.getByText("200 selected")).toBeVisible();
  await page.getByLabel("Select the first 200").uncheck();

  // Neither opening a card nor a change far above loses the place.
  const farRow = cardList(page).locator(`[data-card="${(await renderedIn(cardList(page))).at(-20)}"]`);
  await farRow.getByRole("link").click();
  await button(page, "Close card").click();
  await expect(farRow).toBeInViewport();
  const place = await farRow.boundingBox();
  await workspace.call("POST", "projects/WEB/cards", { title: "On top", after: null });
  await expect(page.getByText("10,001 cards")).toBeVisible();
  expect(await farRow.boundingBox()).toEqual(place);

  await page.getByLabel("Order").selectOption("Priority");
  await button(page, "Urgent 100").click();
  await expect(button(page, "No priority 9,901")).toBeVisible();
  await expect(page.getByText("10,001 cards")).toBeVisible();
});

/** Scrolls as pages load, then checks that the rendered cards are an unbroken stretch of those expected. */
async function scrollFarDown(page: Page, list: Locator, expected: string[]) {
  const depth = async () => expected.indexOf((await renderedIn(list))[0] ?? "");
  const scrollOn = async () => {
    await list.evaluate((rows) => rows.scrollIntoView({ block: "end" }));
    return depth();
  };
  await expect.poll(scrollOn, { intervals: [10], timeout: 60_000 }).toBeGreaterThan(FAR_DOWN);

  const shown = (await renderedIn(list)).filter((ref) => expected.includes(ref));
  const first = expected.indexOf(shown[0] ?? "");
  expect(shown.length).toBeGreaterThan(3);
  expect(shown).toEqual(expected.slice(first, first + shown.length));
  expect(await page.locator("*").count()).toBeLessThan(MOST_NODES);
}

function renderedIn(list: Locator): Promise<string[]> {
  return list.locator("[data-card]").evaluateAll((rows) => rows.map((row) => row.getAttribute("data-card") ?? ""));
}
