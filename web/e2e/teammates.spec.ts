import type { Locator, Page } from "@playwright/test";
import { addChannel, addTom, CHAT, message, say } from "./support/chat";
import { test as base, expect } from "./support/fixtures";
import { inspectEveryLook } from "./support/inspector";
import { MODEL_NAME, type ScriptedModel } from "./support/model";
import { button, cardPanel, fill } from "./support/screen";
import { Workspace } from "./support/workspace";

const SECRET = "Buy Globex";

interface Team {
  adaId: string;
  channel: { path: string; page: string };
  /** Has Maya ask in #launch, and opens the thread for her and for Tom. */
  ask(body: string): Promise<void>;
}

/** Maya, Tom and the agent Ada share #launch and WEB-1. Only Maya and Ada see SEC-1. */
const test = base.extend<{ team: Team }>({
  team: async ({ page, otherPage, workspace, model, server }, use) => {
    const [ada, tom] = [await workspace.addAgent(model), await addTom(workspace, otherPage)];
    const channel = await addChannel(workspace, { name: "launch" }, tom.id);
    await workspace.call("PUT", `${channel.path}/members/${ada.id}`);
    await workspace.addCards({ title: "Plan", description: "Ship the site.\n\nTell the press on Friday." });
    await workspace.call("POST", "projects", { key: "SEC", name: "Deals" });
    await workspace.call("PUT", `projects/SEC/members/${ada.id}`);
    await workspace.call("POST", "projects/SEC/cards", { title: SECRET });

    async function ask(body: string) {
      const { id } = await workspace.call("POST", `${channel.path}/messages`, { body });
      for (const each of [page, otherPage]) {
        await each.goto(`${server.url}${channel.page}?thread=${id}`);
        await expect(thread(each).getByText("Ada is thinking…")).toBeVisible();
      }
    }
    await use({ adaId: ada.id, channel, ask });
  },
});

test("a mention is answered in a thread, and streams to everyone there", async ({
  page: maya,
  otherPage: tom,
  team,
  model,
  server,
}) => {
  await tom.goto(server.url + team.channel.page);
  await maya.goto(team.channel.page);
  await maya.getByRole("textbox", { name: "Message #launch" }).pressSequentially("@ad");
  await maya.getByRole("option", { name: "Ada" }).click();
  await maya.keyboard.type("start on the plan");
  await expect(maya.getByText("This will wake Ada")).toBeVisible();
  await maya.keyboard.press("Enter");

  await tom.getByRole("link", { name: "Ada is thinking…" }).click();
  await maya.getByRole("link", { name: "Ada is thinking…" }).click();
  await expect(button(thread(maya), "Stop")).toBeVisible();
  (await model.nextTurn()).useTool("update_card", { ref: "WEB-1", column: "in_progress" });
  await expect(thread(tom).getByRole("status").first()).toContainText("Moved WEB-1");
  await expect(button(tom, "Stop")).toBeHidden();

  const turn = (await model.nextTurn()).say("I have **started");
  const words = thread(tom).getByText("started", { exact: true });
  await expect(thread(tom).locator("[aria-busy] strong")).toHaveText("started");
  await inspectEveryLook(maya, "agent-streaming", "I have started");
  const streamedAt = await words.boundingBox();
  const counts = await watchCount(tom, "strong");
  turn.finish("** on it.");

  await expect(thread(tom).getByRole("link", { name: /^Moved WEB-1/ })).toHaveAttribute("href", "/w/acme/cards/WEB-1");
  await expect(message(thread(tom), "I have started on it.")).toContainText(MODEL_NAME);
  expect(await words.boundingBox()).toEqual(streamedAt);
  expect(await counts()).toEqual([1]);
  await expect(tom.getByText("Ada is")).toHaveCount(0);
  await inspectEveryLook(maya, "agent-answered", "I have started on it.");
});

test("a direct message is answered in place, without moving a reader who has scrolled up", async ({
  page,
  team,
  model,
}) => {
  await page.goto(`/w/acme/agents/${team.adaId}`);
  await button(page, "Message").click();
  await expect(page.getByText("goes to the provider of its model")).toBeVisible();
  await say(page, "Message Ada", "List the steps");
  const turn = await model.nextTurn();
  await say(page, "Message Ada", "Keep them short");
  await expect(message(page, "Keep them short")).toContainText("Ada took this into the work under way.");
  turn.finish("Long ones.");

  const steps = Array.from({ length: 60 }, (_, index) => `Step ${index + 1}.\n\n`).join("");
  const corrected = (await model.nextTurn()).say(steps);
  await expect(page.getByText("Step 60.", { exact: true })).toBeInViewport();
  const middle = page.getByText("Step 20.");
  await middle.evaluate((element) => element.scrollIntoView());
  await expect(middle).toBeInViewport();
  const readAt = (await middle.boundingBox())?.y;
  corrected.say("That is");
  await expect(page.getByText("That is")).toBeAttached();
  corrected.finish(" all.");

  await expect(message(page, "That is all.").getByRole("time")).toBeAttached();
  expect((await middle.boundingBox())?.y).toBe(readAt);

  await page.goto(`/w/acme/agents/${team.adaId}`);
  await expect(page.getByRole("list", { name: "Runs" })).toContainText("Messaged by Maya Okafor");
  await page.getByRole("link", { name: "a direct message" }).click();
  await expect(page.getByRole("textbox", { name: "Message Ada" })).toBeVisible();
});

test("a comment on a page is answered in its thread", async ({ page, workspace, model, team: _ }) => {
  const { id } = await workspace.call("POST", "pages", { title: "Holidays", body: "Thirty days.", published: true });
  await page.goto(`/w/acme/pages/${id}`);
  await fill(page, { Comment: "@ada how many days?" });
  await expect(page.getByText("This will wake Ada")).toBeVisible();
  await page.keyboard.press("Enter");

  await expect(page.getByText("Ada is thinking…")).toBeVisible();
  const turn = (await model.nextTurn()).say("You have **thirty**");
  await inspectEveryLook(page, "agent-page-comment", "You have thirty");
  const counts = await watchCount(page, "article strong");
  turn.finish(" days.");
  await expect(message(page, "You have thirty days.").getByRole("time")).toBeVisible();
  expect(await counts()).toEqual([1]);

  await button(message(page, "You have thirty"), "Reply").click();
  await page.getByRole("textbox", { name: "Reply" }).fill("Thanks");
  await expect(page.getByText("This will wake Ada")).toBeVisible();
});

test("a private answer reaches the others only when it is shared", async ({
  page: maya,
  otherPage: tom,
  team,
  model,
}) => {
  await team.ask("@ada what is our next deal?");
  const everSeen = await watchCount(tom, "strong");
  const turn = (await afterReadingTheSecret(model)).say(`The plan is: **${SECRET}**`);
  await expect(message(thread(maya), SECRET)).toContainText("not shown to everyone here");
  turn.finish(".");

  await expect(message(thread(tom), "Ada answered Maya Okafor privately.")).toContainText("Deskmate");
  await maya.goto("/w/acme/inbox");
  await maya.getByRole("link", { name: /answered you privately/ }).click();
  const answer = maya.getByRole("region", { name: "Private answer" });
  await expect(answer).toContainText(SECRET);
  await expect(answer).toContainText("not everyone there can see");
  await inspectEveryLook(maya, "agent-private-answer", "Only you see this");
  expect(await everSeen()).toEqual([0]);

  await button(answer, "Share").click();
  await expect(message(thread(tom), SECRET)).toBeVisible();
  await expect(answer).toBeHidden();
});

test("a change is sent back, and then approved", async ({ page: maya, otherPage: tom, team, model, workspace }) => {
  await team.ask("@ada bring WEB-1 up to date");
  (await afterReadingTheSecret(model)).useTool("update_card", { ref: "WEB-1", title: SECRET });
  await expect(thread(tom).getByText("Ada is waiting for an approval")).toBeVisible();
  await expect(approval(maya).getByRole("deletion")).toHaveText("Plan");
  await expect(approval(maya).getByRole("insertion")).toHaveText(SECRET);
  await expect(approval(tom)).toBeHidden();

  await button(approval(maya), "Send back…").click();
  await say(maya, "What should it do instead?", "Leave the name out");
  const turn = await model.nextTurn();
  expect(turn.request).toContain("Leave the name out");
  turn.useTool("update_card", {
    ref: "WEB-1",
    title: "Grow",
    description: "Ship the site.\n\nTell the press on Monday.",
  });

  await expect(approval(maya).getByRole("insertion")).toHaveText(["Grow", "Tell the press on Monday."]);
  await maya.goto("/w/acme/inbox");
  await maya.getByRole("link", { name: /asks for your approval/ }).click();
  await inspectEveryLook(maya, "agent-approval", "Friday");
  await button(approval(maya), "Approve").click();
  await model.nextTurn();
  expect(await workspace.titlesIn("todo")).toEqual(["Grow"]);
  await expect(approval(maya)).toBeHidden();
});

test("a change asked for on a card is rejected on the run's page", async ({ page, model, workspace, team: _ }) => {
  await workspace.call("POST", "cards/WEB-1/comments", { body: "@ada rename this" });
  (await model.nextTurn()).useTool("update_card", { ref: "WEB-1", priority: "high" });
  (await afterReadingTheSecret(model)).useTool("update_card", { ref: "WEB-1", title: SECRET });
  await page.goto("/w/acme/inbox");
  await page.getByRole("link", { name: /asks for your approval/ }).click();
  await expect(button(approval(page), "Approve")).toBeInViewport();
  await inspectEveryLook(page, "agent-approval-card", "gives nothing away");

  await cardPanel(page).getByRole("link", { name: "Open run" }).click();
  await expect(page.getByRole("link", { name: /^Open: / })).toHaveAttribute("href", "/w/acme/cards/WEB-1");
  await expect(page.getByRole("list", { name: "Steps" }).getByLabel("Waiting", { exact: true })).toBeVisible();
  await inspectEveryLook(page, "agent-approval-run", "gives nothing away");
  await button(approval(page), "Reject").click();

  await expect(page.getByRole("region", { name: "Outcome" })).toContainText("Maya Okafor rejected its change.");
  await expect(page.getByLabel("Waiting", { exact: true })).toBeHidden();
  expect(await workspace.titlesIn("todo")).toEqual(["Plan"]);
});

test("questions are answered by a choice, by a reply, and in private", async ({
  page: maya,
  otherPage: tom,
  team,
  model,
}) => {
  const question = maya.getByRole("region", { name: "Question" });
  await team.ask("@ada book the launch");
  (await model.nextTurn()).useTool("ask_person", {
    question: "Which day?",
    choices: ["Monday", "Friday, once the press has had the notes for a whole week"],
  });
  await expect(message(thread(tom), "Which day?")).toBeVisible();
  await inspectEveryLook(maya, "agent-question", "Or in your own words");
  await expect(button(tom, "Monday")).toBeHidden();
  await button(question, "Monday").click();

  let turn = await model.nextTurn();
  expect(turn.request).toContain("They answered:\\nMonday");
  turn.useTool("ask_person", { question: "What time?" });
  await expect(question.getByLabel("Your answer")).toBeVisible();
  await say(maya, "Reply", "At noon");

  turn = await model.nextTurn();
  expect(turn.request).toContain("They answered:\\nAt noon");
  turn.useTool("get_card", { ref: "SEC-1" });
  (await model.nextTurn()).useTool("ask_person", { question: `Before we ${SECRET}?` });
  await expect(question).toContainText(`Before we ${SECRET}?`);
  await inspectEveryLook(maya, "agent-private-question", "Only you see this question");
  await expect(thread(tom).getByText("Ada is waiting for an answer")).toBeVisible();
  await expect(tom.getByText(SECRET)).toBeHidden();
  await say(maya, "Your answer", "Afterwards");
  expect((await model.nextTurn()).request).toContain("They answered:\\nAfterwards");
});

test("ten files are imported with a progress bar, and the reply links every page", async ({ page, model, team: _ }) => {
  const names = Array.from({ length: 10 }, (_, index) => `policy-${index + 1}.txt`);
  await page.goto(CHAT);
  await button(page.getByRole("main"), "New message").click();
  await say(page, "Find a person or agent", "ada");
  await expect(page.getByRole("textbox", { name: "Message Ada" })).toBeVisible();
  await page
    .locator("input[type=file]")
    .setInputFiles(names.map((name) => ({ name, mimeType: "text/plain", buffer: Buffer.from(`The text of ${name}`) })));
  await page.getByRole("textbox", { name: "Message Ada" }).fill("Put these in the wiki");
  await button(page, "Send").click();

  const first = await model.nextTurn();
  const imports = names.map((name, index) => ({
    id: new RegExp(`(\\w{20})\\W+name\\W+${name}`).exec(first.request)?.[1],
    title: `Policy ${index + 1}`,
    folder: index < 4 ? "Legal" : "People",
    summary: `What ${name} says.`,
  }));
  first.useTool("import_file", ...imports.slice(0, 4));
  const progress = page.getByRole("progressbar", { name: "Files imported" });
  await expect(progress).toHaveAttribute("aria-valuenow", "4");
  await inspectEveryLook(page, "agent-importing", "4 of 10");
  (await model.nextTurn()).useTool("import_file", ...imports.slice(4));
  await expect(progress).toHaveAttribute("aria-valuenow", "10");
  (await model.nextTurn()).finish("All are in the wiki.");

  const reply = message(page, "All are in the wiki.");
  await expect(reply.getByRole("link", { name: /^Policy \d+$/ })).toHaveCount(10);
  await expect(progress).toBeHidden();
  await expect(button(reply, "Show 7 more")).toBeInViewport();
  await inspectEveryLook(page, "agent-imported", "Show 7 more");
  await button(reply, "Show 7 more").click();
  await expect(reply.getByRole("list", { name: "Actions" }).getByRole("link")).toHaveCount(10);
  await reply.getByRole("link", { name: "Policy 10", exact: true }).click();
  await expect(page.getByText("The text of policy-10.txt")).toBeVisible();
});

test("a run whose comment was deleted still shows on its card", async ({ page, workspace, model, team: _ }) => {
  const { id } = await workspace.call("POST", "cards/WEB-1/comments", { body: "@ada any thoughts?" });
  await model.nextTurn();
  await workspace.call("DELETE", `cards/WEB-1/comments/${id}`);
  await page.goto("/w/acme/cards/WEB-1");
  await expect(page.getByText("Ada is thinking…")).toBeVisible();
});

test("an administrator is told why the record of someone's direct message is withheld", async ({
  page,
  otherPage,
  team,
  model,
  workspace,
}) => {
  const toms = new Workspace(otherPage.request);
  const { id } = await toms.call("POST", "dms", { member_id: team.adaId });
  await toms.call("POST", `channels/${id}/messages`, { body: "About my raise" });
  await model.nextTurn();
  await page.goto(`/w/acme/runs/${(await workspace.call("GET", "runs")).items[0].id}`);
  await inspectEveryLook(page, "agent-withheld", "You cannot see where this run was asked");
  await expect(page.getByText("my raise")).toBeHidden();
});

test("the writer is told when an agent is refused, or has to wait", async ({ page, workspace, model, team: _ }) => {
  const channel = await addChannel(workspace, { name: "design" });
  await page.goto(channel.page);
  await page.getByRole("textbox", { name: "Message #design" }).fill("@ada are you here?");
  await expect(page.getByText("This will not wake Ada. It is not in this conversation.")).toBeVisible();
  await page.keyboard.press("Enter");
  const refusal = "Ada did not start. It is not in this conversation.";
  await expect(message(page, "are you here?")).toContainText(refusal);
  await page.reload();
  await inspectEveryLook(page, "agent-refused", refusal);

  await button(page, "1 member").click();
  await button(page, "Add member").click();
  await page.getByRole("menuitem", { name: "Ada" }).click();
  await expect(page.getByRole("dialog").getByRole("listitem").filter({ hasText: "Ada" })).toContainText(MODEL_NAME);
  await workspace.call("POST", `${channel.path}/messages`, { body: "@ada and now?" });
  expect((await model.nextTurn()).request).toContain("and now?");

  await workspace.addCards({ title: "Later", column: "backlog" });
  await page.goto("/w/acme/cards/WEB-2");
  await cardPanel(page).getByRole("button", { name: "Assignee" }).click();
  await page.getByRole("menuitemradio", { name: "Ada" }).click();
  await expect(page.getByText(/WEB-2: Ada .* when the card moves into a working column/)).toBeVisible();
});

function thread(page: Page): Locator {
  return page.getByRole("region", { name: "Thread" });
}

function approval(page: Page): Locator {
  return page.getByRole("region", { name: "Approval" });
}

async function afterReadingTheSecret(model: ScriptedModel) {
  // biome-ignore lint/correctness/useHookAtTopLevel: it is no hook
  (await model.nextTurn()).useTool("get_card", { ref: "SEC-1" });
  return model.nextTurn();
}

/** Counts a selector's matches at each change to the page. The function that it returns gives every count seen. */
async function watchCount(page: Page, selector: string): Promise<() => Promise<number[]>> {
  const seen = await page.evaluateHandle((selector) => {
    const counts = new Set<number>();
    const count = () => counts.add(document.querySelectorAll(selector).length);
    new MutationObserver(count).observe(document.body, { childList: true, subtree: true });
    return count();
  }, selector);
  return () => seen.evaluate((counts) => [...counts]);
}
