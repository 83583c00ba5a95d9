import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import axe from "axe-core";

export const looks = {
  light: { colorScheme: "light" },
  dark: { colorScheme: "dark" },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
} as const;

const DESKTOP = { width: 1440, height: 900 };

// The light look gets every rule. Dark changes only colours, and a phone changes none.
const rulesFor: Record<string, axe.RunOptions> = {
  dark: { runOnly: ["color-contrast", "link-in-text-block"] },
  phone: { rules: { "color-contrast": { enabled: false } } },
};

/** Checks a screen in each look, by restyling and resizing the page, which it leaves light and wide. */
export async function inspectEveryLook(page: Page, screen: string, readyText: string) {
  for (const look of ["phone", "dark", "light"] as const) {
    await page.emulateMedia({ colorScheme: look === "dark" ? "dark" : "light", reducedMotion: "reduce" });
    await page.setViewportSize(look === "phone" ? looks.phone.viewport : DESKTOP);
    await inspector(page, look).check(screen, readyText);
  }
}

/** Checks screens with axe. SCREENSHOTS names a folder to save pictures in. */
export function inspector(page: Page, look: string) {
  async function visit(screen: string, path: string, readyText: string) {
    await page.goto(path);
    await check(screen, readyText);
  }

  async function check(screen: string, readyText: string) {
    await expect(page.getByText(readyText).filter({ visible: true }).first()).toBeVisible();
    if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
    const { violations } = await page.evaluate<axe.AxeResults>(
      `axe.run(${JSON.stringify({ resultTypes: ["violations"], ...rulesFor[look] })})`,
    );
    const serious = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
    expect.soft(serious, `axe findings on ${screen}, ${look}`).toEqual([]);
    expect
      .soft(await page.evaluate("document.documentElement.scrollWidth"), `width of ${screen}, ${look}`)
      .toBe(page.viewportSize()?.width);

    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${look}-${screen}.png`) });
  }

  return { visit, check };
}
