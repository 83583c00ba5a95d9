import { expect, test } from "./support/fixtures";
import { MODEL_KEY, MODEL_NAME } from "./support/model";
import { button, cardPanel, column, fill, tile } from "./support/screen";
import { SETUP_TOKEN } from "./support/server";
import { OWNER } from "./support/workspace";

const TITLE = "Write the release notes";

test("an agent works a card while a second person watches", async ({ page, otherPage, model }) => {
  const dialog = page.getByRole("dialog");
  const panel = cardPanel(page);

  await test.step("set up the workspace", async () => {
    await page.goto(`/setup#token=${SETUP_TOKEN}`);
    await fill(page, {
      "Workspace name": "Acme",
      "Your name": OWNER.name,
      Email: OWNER.email,
      Password: OWNER.password,
    });
    await button(page, "Create workspace").click();
    await expect(page.getByRole("heading", { name: "Welcome, Maya" })).toBeVisible();
  });

  await test.step("add an agent with a key", async () => {
    await page.getByRole("button", { name: "Use a provider key" }).click();
    await fill(dialog, { Name: "Ada" });
    await dialog.getByLabel("Persona").selectOption({ label: "Engineer" });
    await expect(dialog.getByLabel("Instructions")).not.toHaveValue("");
    await button(dialog, "Continue").click();

    await dialog.getByLabel("Provider").selectOption("custom");
    await fill(dialog, { Address: model.url, "API key": MODEL_KEY, Model: MODEL_NAME });
    await expect(dialog).toContainText("bill is the true figure");
    await button(dialog, "Check key").click();
    await expect(dialog.getByRole("status")).toContainText(MODEL_NAME);
    await button(dialog, "Add agent").click();
    await expect(page.getByText("Ada is on this board")).toBeVisible();
  });

  await test.step("invite a second person to the project", async () => {
    await page.getByRole("link", { name: "Settings", exact: true }).click();
    await button(page, "Invite").click();
    await fill(dialog, { Email: "tom@example.com" });
    await button(dialog, "Create invitation").click();
    await otherPage.goto(await dialog.getByLabel("Invitation link").inputValue());
    await button(dialog, "Done").click();

    await fill(otherPage, { "Your name": "Tom Lindqvist", Password: OWNER.password });
    await button(otherPage, "Join workspace").click();
    await expect(otherPage.getByText("You are not in a project yet")).toBeVisible();

    await page.getByRole("link", { name: "General" }).click();
    await page.getByRole("link", { name: "Project settings" }).click();
    await button(page, "Add member").click();
    await page.getByRole("menuitem", { name: "Tom" }).click();
    await otherPage.getByRole("navigation").getByRole("link", { name: "General" }).click();
  });

  await test.step("give the agent a card", async () => {
    await page.getByRole("navigation").getByRole("link", { name: "General" }).click();
    await button(page, "Add the first card").click();
    await page.getByLabel("New card in Todo").fill(TITLE);
    await page.keyboard.press("Enter");
    await expect(tile(column(otherPage, "Todo"), TITLE)).toBeVisible();

    await page.getByRole("link", { name: TITLE }).click();
    await panel.getByRole("button", { name: "Assignee" }).click();
    await page.getByRole("menuitemradio", { name: "Ada" }).click();
    await expect(panel).toContainText("given by Maya Okafor");
  });

  await test.step("watch it work", async () => {
    const first = await model.nextTurn();
    await expect(panel.getByText("Ada is thinking…")).toBeVisible();
    await expect(tile(otherPage, TITLE)).toContainText("Ada is working on this");
    await expect(tile(otherPage, TITLE).locator(".glow")).toBeVisible();
    await expect(otherPage.getByRole("navigation").getByRole("link", { name: "Ada" })).toContainText("Working");

    first.think("I should show that I have started.").useTool("update_card", { ref: "GEN-1", column: "in_progress" });
    await expect(tile(column(otherPage, "In progress"), TITLE)).toContainText("Ada is working on this");
    (await model.nextTurn()).useTool("update_card", { ref: "GEN-1", column: "review" });

    const last = (await model.nextTurn()).say("The notes are **drafted");
    await expect(panel.locator("[aria-busy] strong")).toHaveText("drafted");
    last.finish("** and ready to read.");
  });

  await test.step("find it in Review with one summary", async () => {
    await expect(panel.getByRole("region", { name: "Run by Ada" })).toContainText("Completed");
    await expect(panel.getByRole("article")).toHaveText([/atlas-large.*The notes are drafted and ready to read\./]);
    await expect(tile(column(otherPage, "Review"), TITLE)).toBeVisible();
    await expect(otherPage.getByText("is working on this")).toBeHidden();

    // Someone who neither asked nor answers for the agent sees that it ran, and no more.
    await otherPage.getByRole("link", { name: TITLE }).click();
    await expect(otherPage.getByRole("region", { name: "Run by Ada" })).toContainText("Completed");
    await expect(otherPage.getByRole("link", { name: "Open run" })).toBeHidden();
  });

  await test.step("read the record of its steps", async () => {
    await panel.getByRole("link", { name: "Open run" }).click();
    await expect(page.getByRole("region", { name: "Outcome" })).toContainText("ready to read");
    await expect(page.getByText("Cost not known")).toBeVisible();

    const steps = page.getByRole("list", { name: "Steps" }).getByRole("listitem");
    await expect(steps).toHaveCount(5);
    await expect(steps.nth(3)).toContainText("Moved GEN-1 to Review");
    await steps.first().getByRole("button").click();
    await expect(steps.first()).toContainText("I should show that I have started.");
    await expect(steps.first()).toContainText("1,200 in, 80 out");
  });
});
