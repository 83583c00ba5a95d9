import { expect, test } from "./support/fixtures";
import { button, cardPanel, fill, titles } from "./support/screen";

const CARD = "/w/acme/cards/WEB-1";

test("a stale description is refused, and both texts stay in view", async ({ page, workspace, consoleErrors }) => {
  consoleErrors.allow(/status of 409/);
  await workspace.addCards({ title: "Plan", description: "The first plan" });
  await page.goto(CARD);
  await button(page, "Edit description").click();
  await expect(page.getByRole("toolbar")).toBeVisible();
  await fill(page, { Description: "My plan" });

  await workspace.call("PATCH", "cards/WEB-1", { description: "Their plan" });
  await expect(page.getByText("edited the description")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("toolbar")).toBeVisible();
  await button(page, "Save").click();

  await expect(page.getByRole("region", { name: "Their version" })).toContainText("Their plan");
  await expect(page.getByLabel("Description")).toHaveText("My plan");

  await fill(page, { Description: "Our plan" });
  await button(page, "Replace with mine").click();
  await expect(button(page, "Edit description")).toBeVisible();
  expect((await workspace.call("GET", "cards/WEB-1")).description).toBe("Our plan");
});

test("comments are drafted, completed, answered, edited and deleted", async ({ page, workspace }) => {
  await workspace.addCards("Plan");
  await page.goto(CARD);
  const composer = page.getByLabel("Comment", { exact: true });
  const comments = cardPanel(page).getByRole("article");

  await fill(page, { Title: "A better plan" });
  await page.keyboard.press("Enter");
  await expect(titles(page, "Todo")).toHaveText(["A better plan"]);

  await composer.pressSequentially("Over to @ma");
  await expect(page.getByRole("option", { name: "Maya" })).toBeVisible();
  await page.keyboard.press("Enter");
  await page.reload();
  await expect(composer).toHaveText("Over to @maya ");

  // An input method's Enter confirms a word; had it sent the comment, the next one would be a second.
  await composer.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await composer.fill("Over to @maya 東京");
  await composer.press("Enter");
  await expect(comments).toHaveText([/Over to @maya 東京/]);
  await expect(composer).toHaveText("");

  await button(comments, "Reply").click();
  await page.getByRole("textbox", { name: "Reply" }).fill("On it");
  await page.keyboard.press("Enter");
  await button(comments.nth(1), "Comment actions").click();
  await page.getByRole("menuitem", { name: "Edit" }).click();
  await fill(page, { "Edit comment": "Done" });
  await button(page, "Save").click();
  await expect(comments.nth(1)).toContainText(/\(edited\).*Done/);

  await button(comments.first(), "Comment actions").click();
  await page.getByRole("menuitem", { name: "Delete" }).click();
  await button(page.getByRole("dialog"), "Delete").click();
  await expect(page.getByText("This comment was deleted.")).toBeVisible();
  await expect(comments).toHaveText([/Done/]);
});

test("markdown shows HTML as text and outside images as links", async ({ page, workspace }) => {
  await workspace.addCards(
    {
      title: "Plan",
      description:
        "<b>raw</b> ![a chart](https://example.com/chart.png) [![build](https://example.com/badge.png)](https://example.com/ci) see WEB-2",
    },
    "Next",
  );
  await page.goto(CARD);
  const panel = cardPanel(page);

  await expect(panel.getByRole("link", { name: "a chart" })).toHaveAttribute("href", "https://example.com/chart.png");
  await expect(panel.getByRole("link", { name: "build" })).toHaveAttribute("href", "https://example.com/ci");
  await expect(panel.getByText("<b>raw</b>")).toBeVisible();
  await expect(panel.locator("img, b")).toHaveCount(0);

  await panel.getByRole("link", { name: "WEB-2" }).click();
  await expect(panel.getByLabel("Title")).toHaveValue("Next");
  await workspace.call("PATCH", "cards/WEB-2", { description: "Written **elsewhere**" });
  await expect(panel.locator("strong")).toHaveText("elsewhere");
});

test("reactions to a card and a comment show for everyone, and outlast an edit", async ({
  page,
  workspace,
  otherPage,
}) => {
  await workspace.addPerson(otherPage.request, "commenter");
  await workspace.addCards("Launch");
  await workspace.call("POST", "cards/WEB-1/comments", { body: "Shipped" });
  await Promise.all([page, otherPage].map((each) => each.goto("/w/acme/cards/WEB-1")));

  await button(page, "React to the card").click();
  await page.getByRole("menuitem", { name: "Celebrate" }).click();
  await button(otherPage, "🎉 1").click();
  await expect(button(page, "🎉 2")).toHaveAttribute("aria-pressed", "true");

  await button(otherPage, "React to the comment").click();
  await otherPage.getByRole("menuitem", { name: "Rocket" }).click();
  await button(page.getByRole("article"), "🚀 1").hover();
  await expect(page.getByText("Tom Lindqvist", { exact: true })).toBeVisible();

  await workspace.call("PATCH", "cards/WEB-1", { title: "Launch day" });
  await expect(cardPanel(otherPage)).toContainText("Launch day");
  await button(otherPage, "🎉 2").click();
  await expect(button(page, "🎉 1")).toHaveAttribute("aria-pressed", "true");
  await otherPage.reload();
  await expect(button(otherPage, "🎉 1")).toHaveAttribute("aria-pressed", "false");
  await button(otherPage, "🚀 1").click();
  await expect(button(page, "🚀 1")).toBeHidden();
});
