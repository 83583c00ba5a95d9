import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { inspectEveryLook } from "./support/inspector";
import { button, cardPanel, fill, tile } from "./support/screen";

const AGENTS = "/w/acme/agents";

function sidebarEntry(page: Page) {
  return page.getByRole("navigation", { name: "Workspace" }).getByRole("link", { name: "Ada" });
}

test("a paused agent keeps its work until it is resumed, by itself or with all", async ({ page, workspace, model }) => {
  await page.goto(AGENTS);
  await inspectEveryLook(page, "agents-empty", "No agents yet. An agent");
  const { id } = await workspace.addAgent(model);
  await button(page, "Pause Ada").click();
  await expect(sidebarEntry(page)).toContainText("Paused");
  await workspace.addCards({ title: "Plan", assignee_id: id });

  await workspace.call("POST", "agents", { name: "Grace", handle: "grace", title: "Reviewer" });
  await button(page, "Pause all").click();
  await expect(tile(page, "Grace")).toContainText("Paused");
  await inspectEveryLook(page, "agents-all-paused", "All agents are paused");

  await sidebarEntry(page).click();
  await inspectEveryLook(page, "agent-paused", "Ada is paused");
  await button(page, "Resume").click();
  await expect(page.getByText("Ada is paused")).toBeHidden();
  await expect(sidebarEntry(page)).toContainText("Paused");
  await expect(page.getByRole("list", { name: "Runs" })).toContainText("Queued");

  await button(page, "Resume all").click();
  await expect(sidebarEntry(page)).toContainText("Working");
  (await model.nextTurn()).finish("Planned.");
  await expect(page.getByRole("list", { name: "Runs" })).toContainText("Completed");
  await expect(page.getByText("All agents are paused")).toBeHidden();
});

test("a deactivated agent leaves the sidebar and pickers, and keeps its words", async ({ page, workspace, model }) => {
  const { id } = await workspace.addAgent(model);
  await workspace.addCards({ title: "Plan", assignee_id: id }, "Build");
  (await model.nextTurn()).finish("Planned.");
  await page.goto(`${AGENTS}/${id}?tab=settings`);
  await expect(sidebarEntry(page)).toContainText("Idle");
  await button(page, "Deactivate Ada…").click();
  await inspectEveryLook(page, "agent-deactivate", "Its runs end now");
  await button(page, "Deactivate").click();
  await expect(sidebarEntry(page)).toBeHidden();
  await expect(button(page, "Message")).toBeHidden();

  await page.goto("/w/acme/cards/WEB-1");
  await expect(cardPanel(page).getByRole("article")).toHaveText([/Ada.*atlas-large.*Planned/s]);
  await button(tile(page, "Build"), "Assignee: No one").click();
  await expect(page.getByRole("menu")).toContainText("Maya");
  await expect(page.getByRole("menu")).not.toContainText("Ada");

  await workspace.call("POST", "agents", { name: "Grace", handle: "grace", title: "Reviewer" });
  await page.goto(AGENTS);
  await inspectEveryLook(page, "agents-full", "Deactivated agents");
  await button(page, "Reactivate").click();
  await expect(sidebarEntry(page)).toContainText("Idle");
  await expect(page.getByText("Deactivated agents")).toBeHidden();
});

test("a tool that asks first blocks the agent, and its role rules others out", async ({ page, workspace, model }) => {
  const { id } = await workspace.addAgent(model);
  await page.goto(`${AGENTS}/${id}?tab=tools`);
  await expect(page.getByLabel("Create cards")).toBeDisabled();
  await expect(tile(page, "Create cards")).toContainText("Its Member role rules this out. It needs Manager.");
  await expect(page.getByRole("group", { name: "Other" })).toBeHidden();

  await page.getByLabel("Search the workspace").uncheck();
  await tile(page, "reassign cards").getByLabel("Ask me before it runs").check();
  await workspace.call("PATCH", `agents/${id}`, { ask_first: ["react"] });
  await expect(tile(page, "React with").getByLabel("Ask me before it runs")).toBeChecked();
  await inspectEveryLook(page, "agent-tools", "Finding things");
  await button(page, "Save tools").click();
  await expect(page.getByText("Saved Ada")).toBeVisible();
  const saved = await workspace.call("GET", `agents/${id}`);
  expect(saved.ask_first).toEqual(["update_card", "react"]);
  expect(saved.tools).not.toContain("search");
  expect(saved.tools).toContain("create_card");

  await workspace.addCards({ title: "Plan", assignee_id: id });
  (await model.nextTurn()).useTool("update_card", { ref: "WEB-1", column: "review" });
  await expect(sidebarEntry(page)).toContainText("Blocked");
  await page.getByRole("link", { name: "Runs" }).click();
  await inspectEveryLook(page, "agent-blocked", "waiting for a person's approval");
});

test("a fallback is offered at the providers that have a shared key", async ({ page, workspace, model }) => {
  const { id } = await workspace.addAgent(model);
  await workspace.call("PUT", "provider-keys/mistral", { api_key: "sk-test-0000-5555" });
  await page.goto(`${AGENTS}/${id}?tab=settings`);
  const provider = page.getByLabel("Fallback provider");
  await expect(provider.getByRole("option")).toHaveText(["The same provider and key", "Mistral"]);
  await provider.selectOption("Mistral");
  await fill(page, { "Fallback model": "small" });
  await inspectEveryLook(page, "agent-fallback", "Save fallback");
  await button(page, "Save fallback").click();
  await expect(page.getByText("Saved Ada")).toBeVisible();
  expect((await workspace.call("GET", `agents/${id}`)).fallback).toEqual({ provider: "mistral", name: "small" });
});

test("guidance survives a reload and another's change until it is saved", async ({ page, workspace }) => {
  await page.goto("/w/acme/settings/agents");
  await inspectEveryLook(page, "settings-agents", "sent to that agent's AI provider");
  await fill(page, { "Workspace guidance": "Write in British English." });
  await page.getByLabel("Let agents read health information").click();
  await expect.poll(async () => (await workspace.call("GET", "agent-policy")).read_phi).toBe(true);
  await page.reload();
  await workspace.call("PATCH", "agent-policy", { guidance: "Be brief." });
  await expect(page.getByText("Someone has changed this since you began")).toBeVisible();
  await button(page, "Save guidance").click();
  await expect(button(page, "Discard changes")).toBeHidden();
  expect((await workspace.call("GET", "agent-policy")).guidance).toBe("Write in British English.");

  await page.goto("/w/acme/projects/WEB/settings");
  await expect(page.getByLabel("Project guidance")).toBeEmpty();
  await workspace.call("PUT", "projects/WEB/guidance", { text: "Link the design." });
  await expect(page.getByLabel("Project guidance")).toHaveValue("Link the design.");
  await fill(page, { "Project guidance": "Link the design and the test." });
  await page.reload();
  await button(page, "Save guidance").click();
  await expect(button(page, "Discard changes")).toBeHidden();
  await inspectEveryLook(page, "project-guidance", "Guidance for agents");
  expect(await workspace.call("GET", "projects/WEB/guidance")).toEqual({ text: "Link the design and the test." });
});

test("an agent's notes arrive live, and can be corrected and deleted", async ({ page, workspace, model }) => {
  const { id } = await workspace.addAgent(model);
  await page.goto(`${AGENTS}/${id}?tab=notes`);
  await inspectEveryLook(page, "agent-notes-empty", "No notes to show");
  await workspace.call("POST", `agents/${id}/runs`, { goal: "Remember these." });
  (await model.nextTurn()).useTool("keep_note", { text: "Releases go out on Tuesdays.", project: "WEB" });
  (await model.nextTurn()).useTool("keep_note", { text: "Maya likes short summaries." });
  (await model.nextTurn()).finish("Noted.");
  await expect(tile(page, "Maya likes")).toContainText("About you");

  await button(tile(page, "Releases"), "Edit note").click();
  await fill(page, { "Note about WEB": "Releases go out on Thursdays." });
  await page.reload();
  await inspectEveryLook(page, "agent-notes", "Save note");
  await button(page, "Save note").click();
  await expect(tile(page, "Thursdays")).toContainText("About WEB");

  await button(tile(page, "Maya likes"), "Delete note").click();
  await button(page, "Delete").click();
  await expect(page.getByRole("region", { name: "Notes" }).getByRole("listitem")).toHaveText([/Thursdays/]);
});

test("a follow-up from a direct message is hidden from others, and can be cancelled", async ({
  page,
  otherPage,
  server,
  workspace,
  model,
}) => {
  const { id } = await workspace.addAgent(model);
  await workspace.addPerson(otherPage.request, "member");
  await page.goto(`${AGENTS}/${id}?tab=follow-ups`);
  await inspectEveryLook(page, "agent-follow-ups-empty", "No follow-ups are pending");
  await workspace.call("POST", `agents/${id}/runs`, { goal: "Check again tomorrow." });
  (await model.nextTurn()).useTool("follow_up", { note: "See if the prices are in.", in_minutes: 1440 });
  (await model.nextTurn()).finish("I will.");
  await expect(tile(page, "See if the prices")).toContainText("Due");

  await otherPage.goto(`${server.url}${AGENTS}/${id}`);
  await expect(otherPage.getByRole("navigation", { name: "Agent" })).toHaveText("RunsNotesFollow-ups");
  await expect(button(otherPage, "Pause")).toBeHidden();
  await button(otherPage, "Message").click();
  await otherPage.getByRole("textbox", { name: /^Message/ }).fill("Remind me about my leave.");
  await otherPage.keyboard.press("Enter");
  (await model.nextTurn()).useTool("follow_up", { note: "Remind Tom about his leave.", in_minutes: 60 });
  (await model.nextTurn()).finish("I will remind you.");
  await expect(otherPage.getByText("I will remind you.").first()).toBeVisible();

  await page.reload();
  await inspectEveryLook(page, "agent-follow-ups", "Its note is hidden");
  await button(tile(page, "Its note is hidden"), "Cancel…").click();
  await button(page, "Cancel follow-up").click();
  await expect(page.getByRole("region", { name: "Follow-ups" }).getByRole("listitem")).toHaveText([/the prices/]);
});
