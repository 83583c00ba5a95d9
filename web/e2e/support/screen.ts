import type { Locator, Page } from "@playwright/test";

export function column(page: Page, name: string): Locator {
  return page.getByRole("region", { name, exact: true });
}

export function tile(within: Page | Locator, title: string): Locator {
  return within.getByRole("listitem").filter({ hasText: title });
}

/** The titles of a column's cards, from the top. */
export function titles(page: Page, columnName: string): Locator {
  return column(page, columnName).getByRole("link");
}

export function cardPanel(page: Page): Locator {
  return page.getByRole("region", { name: /^Card / });
}

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole("button", { name, exact: true });
}

export async function fill(within: Page | Locator, values: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(values)) await within.getByLabel(label, { exact: true }).fill(value);
}

/** A point on an element: in the middle across, and `down` of the way from its top. */
export async function pointOn(locator: Locator, down = 0.5): Promise<{ x: number; y: number }> {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${locator} is not visible`);
  return { x: box.x + box.width / 2, y: box.y + box.height * down };
}

export async function drag(page: Page, title: string, to: { x: number; y: number }): Promise<void> {
  await tile(page, title).hover({ position: { x: 140, y: 20 } });
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 8 });
  await page.mouse.up();
}

export async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** The rendered rows of a project's list. */
export function cardList(page: Page): Locator {
  return page.getByRole("list", { name: "Cards" });
}

/** Playwright itself can only tap. */
export async function fingerOn(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  return (type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: { x: number; y: number }[]) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
}
