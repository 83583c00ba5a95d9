import { expect, test } from "./support/fixtures";
import { MODEL_KEY } from "./support/model";
import { button, cardPanel, column, fill, tile } from "./support/screen";

test("the sample's demo agent works a card, and says that it is scripted", async ({ page, workspace: _ }) => {
  await page.goto("/w/acme/welcome");
  await page.getByRole("button", { name: "Try the sample project" }).click();
  await expect(page.getByText("Demo is scripted, not a language model")).toBeVisible();
  await button(page, "Give DEMO-1 to Demo").click();

  await expect(tile(page, "DEMO-1")).toContainText("Demo is working on this");
  await tile(column(page, "Review"), "DEMO-1").getByRole("link").click();
  await expect(page.getByRole("region", { name: "Run by Demo" })).toContainText("Completed");
  await expect(cardPanel(page).getByRole("article")).toHaveText([/Scripted, not a language model.*ready for review/s]);

  await page.getByRole("link", { name: "Open run" }).click();
  await expect(page.getByRole("definition").first()).toHaveText("Scripted, not a language model");
});

test("the local model choice fills in its address, and a taken handle leads back to its field", async ({
  page,
  workspace: _,
  model,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 4(09|22)/);
  await page.goto("/w/acme/welcome");
  await page.getByRole("button", { name: "Use a local model server" }).click();
  await fill(page, { Name: "Maya" });
  await button(page, "Continue").click();
  await expect(page.getByLabel("Address")).toHaveValue("http://localhost:11434/v1");

  await fill(page, { Address: model.url, Model: "small" });
  await button(page, "Add agent").click();
  await expect(page.getByLabel("Handle")).toBeFocused();
  await expect(page.getByRole("alert")).toContainText("maya");
});

test("a wrong key fails the run, says so, and is mended by Replace key", async ({ page, workspace, model }) => {
  const agent = await workspace.addAgent(model, "sk-wrong-0000-9999");
  await workspace.addCards({ title: "Plan", assignee_id: agent.id });
  await page.goto("/w/acme/cards/WEB-1");
  const run = page.getByRole("region", { name: "Run by Ada" });
  const sidebarEntry = page.getByRole("navigation").getByRole("link", { name: "Ada" });

  await expect(run.getByRole("alert")).toContainText(/key/i);
  await expect(sidebarEntry).toContainText("Error");

  await run.getByRole("link", { name: "Agent settings" }).click();
  const settings = page.getByRole("region", { name: "Model" });
  await expect(settings.getByLabel("API key")).toHaveValue(/•+9999/);
  await button(settings, "Check key").click();
  await expect(settings.getByRole("alert")).toContainText(/key/i);

  await button(settings, "Replace key").click();
  await fill(settings, { "API key": MODEL_KEY });
  await button(settings, "Save model").click();
  await expect(settings.getByLabel("API key")).toHaveValue(/•+4321/);
  await button(settings, "Check key").click();
  await expect(settings.getByRole("status")).toBeVisible();
  await expect(sidebarEntry).toContainText("Idle");
});

test("the assignee picker adds an agent to the project on the spot", async ({ page, workspace, model }) => {
  const agent = await workspace.addAgent(model);
  await workspace.call("DELETE", `projects/WEB/members/${agent.id}`);
  await workspace.addCards("Plan");
  await page.goto("/w/acme/projects/WEB");

  await button(page, "Assignee: No one").click();
  await page.getByRole("group", { name: "Add to Website and assign" }).getByRole("menuitem", { name: "Ada" }).click();
  await expect(tile(page, "Plan")).toContainText("Ada is working on this");
});

test("Stop cuts the model off and ends the glow", async ({ page, workspace, model }) => {
  await workspace.addAgent(model);
  await workspace.addCards("Plan");
  await page.goto("/w/acme/cards/WEB-1");
  await fill(page, { Comment: "@ada what do you think?" });
  await expect(page.getByText("This will wake Ada")).toBeVisible();
  await page.keyboard.press("Enter");

  const turn = (await model.nextTurn()).say("My first thought");
  await expect(page.getByText("My first thought")).toBeVisible();
  await button(page, "Stop").click();

  await turn.closed;
  await expect(page.getByRole("region", { name: "Run by Ada" })).toContainText("Stopped");
  await expect(page.getByText("is working on this")).toHaveCount(0);
  await expect(page.getByText("My first thought")).toBeHidden();
});

test("Run on an agent's page streams its answer, and is listed afterwards", async ({ page, workspace, model }) => {
  const agent = await workspace.addAgent(model);
  await page.goto(`/w/acme/agents/${agent.id}`);
  await fill(page, { Goal: "What is left to do?" });
  await button(page, "Run").click();

  await expect(button(page, "Stop")).toBeVisible();
  const turn = (await model.nextTurn()).say("Nothing");
  await expect(page.getByText("Nothing", { exact: true })).toBeVisible();
  turn.finish(" at all.");
  await expect(page.getByRole("region", { name: "Outcome" })).toContainText("Nothing at all.");

  await page.goBack();
  await expect(page.getByRole("list", { name: "Runs" })).toContainText(/Completed.*1,280 tokens · cost not known/);
});

test("saving an agent's settings keeps its key, and what others changed meanwhile", async ({
  page,
  workspace,
  model,
}) => {
  const { id } = await workspace.addAgent(model);
  await page.goto(`/w/acme/agents/${id}?tab=settings`);
  await fill(page, { Title: "Reviewer", "Runs at once": "2", Address: `${model.url}/` });

  await workspace.call("PATCH", `agents/${id}`, {
    role: "reader",
    instructions: "Be brief.",
    limits: { max_steps: 7 },
  });
  await expect(page.getByLabel("Instructions")).toHaveValue("Be brief.");
  for (const part of ["model", "teammate", "limits"]) {
    await Promise.all([page.waitForResponse(`**/agents/${id}`), button(page, `Save ${part}`).click()]);
  }

  expect(await workspace.call("GET", `agents/${id}`)).toMatchObject({
    title: "Reviewer",
    role: "reader",
    instructions: "Be brief.",
    limits: { max_steps: 7, concurrent_runs: 2 },
    model: { key_last4: "4321" },
  });
});

test("the welcome page offers nothing to someone who cannot add agents", async ({ otherPage, workspace, server }) => {
  await workspace.addPerson(otherPage.request, "reader");
  await otherPage.goto(`${server.url}/w/acme/welcome`);
  await expect(otherPage.getByText("you do not have access")).toBeVisible();
});
