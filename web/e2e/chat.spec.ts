import type { Locator } from "@playwright/test";
import { addChannel, addTom, CHAT, message, say } from "./support/chat";
import { expect, test } from "./support/fixtures";
import { inspectEveryLook, looks } from "./support/inspector";
import { button, fill } from "./support/screen";
import { hasSqlite } from "./support/server";

test("two people talk in a channel", async ({ page: maya, otherPage: tom, workspace, server }) => {
  await addTom(workspace, tom);
  await maya.goto(CHAT);
  await button(maya, "Create a channel").click();
  await fill(maya, { Name: "Launch" });
  await button(maya, "Create channel").click();
  await say(maya, "Message #launch", "We ship on Friday");

  await tom.goto(server.url + CHAT);
  await button(tom, "Join launch").click();
  await expect(message(tom, "We ship on Friday")).toBeVisible();
  await tom.getByLabel("Message #launch").fill("Noted");
  await expect(maya.getByText("Tom Lindqvist is typing…")).toBeVisible();

  await act(message(tom, "We ship on Friday"), "Add reaction");
  await tom.getByRole("menuitem", { name: "Celebrate" }).click();
  await button(maya, "🎉 1").click();
  await expect(button(tom, "🎉 2")).toHaveAttribute("aria-pressed", "true");

  await act(message(tom, "We ship on Friday"), "Reply in thread");
  await say(tom, "Reply", "Which Friday?");
  await maya.getByRole("link", { name: /^1 reply/ }).click();
  await expect(message(maya.getByRole("region", { name: "Thread" }), "Which Friday?")).toBeVisible();
  await button(maya, "Close thread").click();

  await choose(message(maya, "We ship on Friday"), "Edit");
  await say(maya, "Edit message", "We ship on Monday");
  await expect(message(tom, "We ship on Monday")).toHaveText([/edited/, /edited/]);

  await choose(message(maya, "We ship on Monday"), "Make a card");
  await button(maya, "Create card").click();
  await tom.getByRole("link", { name: "WEB-1 We ship on Monday" }).first().click();
  await expect(tom.getByRole("link", { name: "a chat message" })).toBeVisible();

  await say(maya, "Message #launch", "Wrong channel, @tom sorry");
  await say(maya, "Message #launch", "One more thing");
  const entry = tom.getByRole("navigation").getByRole("link", { name: /^launch/ });
  await expect(entry).toHaveAccessibleName("launch unread 1 for you");
  await choose(message(maya, "Wrong channel"), "Delete");
  await button(maya, "Delete").click();
  await expect(entry).toHaveAccessibleName("launch unread");

  await tom.getByRole("link", { name: "a chat message" }).click();
  await expect(message(tom, "We ship on Monday")).toHaveAttribute("aria-current", "true");
  await expect(tom.getByText("New messages")).toBeVisible();
  await expect(entry).toHaveAccessibleName("launch");
  await expect(tom.getByLabel("Message #launch")).toHaveText("Noted");

  await button(maya, "New direct message").click();
  await say(maya, "Find a person or agent", "tom");
  await say(maya, "Message Tom Lindqvist", "Lunch?");
  await expect(tom.getByRole("link", { name: "Maya Okafor unread 1 for you" })).toBeVisible();
});

test("a private channel comes and goes with its membership", async ({
  page: maya,
  otherPage: tom,
  workspace,
  server,
  consoleErrors,
}) => {
  await addTom(workspace, tom);
  const channel = await addChannel(workspace, { name: "hiring", private: true });
  await workspace.call("POST", `${channel.path}/messages`, { body: "Two candidates" });
  await Promise.all([maya.goto(channel.page), tom.goto(server.url + channel.page)]);
  await expect(tom.getByText("you may not see it")).toBeVisible();

  await button(maya, "Channel actions").click();
  await maya.getByRole("menuitem", { name: "Edit name and topic" }).click();
  await say(maya, "Name", "Offers");
  await button(maya, "1 member").click();
  await button(maya, "Add member").click();
  await maya.getByRole("menuitem", { name: "Tom Lindqvist" }).click();
  await expect(message(tom, "Two candidates")).toBeVisible();
  await expect(tom.getByLabel("Message #offers")).toBeVisible();

  consoleErrors.allow(/404/);
  await button(maya, "Remove Tom Lindqvist").click();
  await expect(tom.getByText("you may not see it")).toBeVisible();

  await button(maya, "Close").click();
  await button(maya, "Channel actions").click();
  await maya.getByRole("menuitem", { name: "Leave channel" }).click();
  await button(maya, "Leave").click();
  await expect(button(maya, "Create a channel")).toBeVisible();
});

test("nothing typed is lost or sent twice", async ({ page, workspace, consoleErrors }) => {
  const channel = await addChannel(workspace, { name: "launch" });
  const bodies = async () =>
    (await workspace.call("GET", `${channel.path}/messages`)).items.map(({ body }: { body: string }) => body);
  await page.goto(channel.page);
  const box = page.getByLabel("Message #launch");

  await box.fill("日本語");
  await box.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await page.reload();
  await expect(box).toHaveText("日本語");
  await box.press("Enter");
  await box.press("Enter");
  await expect.poll(bodies).toEqual(["日本語"]);

  consoleErrors.allow(/ERR_FAILED/);
  await page.route("**/messages", (route) => route.abort(), { times: 1 });
  await say(page, "Message #launch", "Through a tunnel");
  await expect(message(page, "Through a tunnel")).toContainText("Not sent");
  await page.reload();
  await button(page, "Retry").click();
  await expect.poll(bodies).toEqual(["日本語", "Through a tunnel"]);
  await expect(message(page, "Through a tunnel")).not.toContainText("Not sent");

  await box.evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "log line\n".repeat(200_000));
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await button(page, "Send").click();
  await expect(message(page, "Pasted text.txt").getByRole("time")).toBeAttached();
});

test("a long channel opens at what is unread, and slides both ways", async ({ page, otherPage, workspace }) => {
  const tom = await addTom(workspace, otherPage);
  const channel = await addChannel(workspace, { name: "launch" }, tom.id);
  const post = (body: string) => tom.api.call("POST", `${channel.path}/messages`, { body });
  await post("The very first");
  for (let batch = 0; batch < 15; batch++) await Promise.all(Array.from({ length: 50 }, () => post("Some words")));
  await post("The very last");

  await page.goto(channel.page);
  await expect(message(page, "The very first")).toBeInViewport();
  await page.getByRole("button", { name: /^7\d\d unread$/ }).click();
  await expect(message(page, "The very last")).toBeInViewport();
  await expect.poll(async () => (await workspace.call("GET", channel.path)).unread).toBe(0);
  await post("Live");
  await expect(message(page, "Live")).toBeInViewport();
  await page.getByLabel("Message #launch").fill("A tall draft\n".repeat(8));
  await expect(message(page, "Live")).toBeInViewport();

  const list = page.getByRole("region", { name: "Messages" });
  await expect(async () => {
    await list.evaluate((element) => element.scrollBy(0, -4000));
    await expect(message(page, "The very first")).toBeInViewport({ timeout: 50 });
  }).toPass({ intervals: [0], timeout: 20_000 });
  expect(await page.getByRole("article").count()).toBeLessThan(60);

  await say(page, "Message #launch", "Back to now");
  await expect(message(page, "Back to now")).toBeInViewport();
});

test("a channel of 100,000 messages has an exact count and draws few rows", async ({
  page,
  otherPage,
  server,
  workspace,
}) => {
  test.skip(!hasSqlite && !process.env.CI, "sqlite3 is not on the PATH");
  const tom = await addTom(workspace, otherPage);
  const { id, page: address } = await addChannel(workspace, { name: "launch" }, tom.id);
  server.runSql(`
    WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 100000)
    INSERT INTO messages (id, channel_id, parent_id, number, author_id, is_notice, created_at, body)
    SELECT 'm' || n, '${id}', '${id}', n, '${tom.id}', FALSE, 1700000000000 + n * 200000,
      'Note ' || n || '. ' || replace(hex(zeroblob(n % 9)), '00', 'Some **bold** words, and more of them. ') FROM numbers;
    UPDATE channels SET last_number = 100000 WHERE id = '${id}';`);
  const unread = async (): Promise<number> => (await workspace.call("GET", `channels/${id}`)).unread;
  expect(await unread()).toBe(100_000);

  await page.goto(address);
  await expect(message(page, "Note 1.")).toBeInViewport();
  const list = page.getByRole("region", { name: "Messages" });
  // The mark moves only when scrolling pauses, so each step waits for it.
  for (let left = await unread(); left > 99_300; left = await unread()) {
    await expect(async () => {
      await list.evaluate((element) => element.scrollBy(0, 6000));
      await expect.poll(unread, { timeout: 1500 }).toBeLessThan(left);
    }).toPass({ timeout: 20_000 });
  }
  expect(await page.getByRole("article").count()).toBeLessThan(60);

  const jump = page.getByRole("button", { name: /^[\d,]+ unread$/ });
  await expect(async () => expect(await jump.innerText()).toContain((await unread()).toLocaleString("en-US"))).toPass();
  await jump.click();
  await expect(message(page, "Note 100000.")).toBeInViewport();
  await expect.poll(unread).toBe(0);
});

test("an archived channel leaves the sidebar and is read-only until it is restored", async ({ page, workspace }) => {
  const channel = await addChannel(workspace, { name: "launch" });
  const { id } = await workspace.call("POST", `${channel.path}/messages`, { body: "We shipped" });
  await workspace.call("PUT", `${channel.path}/messages/${id}/reactions/🎉`);
  const entry = page.getByRole("navigation").getByRole("link", { name: "launch" });
  const chooseForChannel = async (name: string) => {
    await button(page, "Channel actions").click();
    await page.getByRole("menuitem", { name }).click();
  };
  await page.goto(channel.page);
  await chooseForChannel("Archive channel");
  await expect(entry).toBeHidden();
  await expect(page.getByRole("textbox")).toBeHidden();
  await expect(button(page, "🎉 1")).toBeDisabled();
  await inspectEveryLook(page, "chat-archived", "This channel is archived");

  await page.getByRole("link", { name: "Browse channels" }).click();
  await expect(page.getByRole("heading", { name: "Archived" })).toBeVisible();
  await page.getByRole("main").getByRole("link", { name: "launch" }).click();
  await chooseForChannel("Restore channel");
  await say(page, "Message #launch", "Once more");
  await expect(button(page, "🎉 1")).toBeEnabled();
  await expect(entry).toBeVisible();
});

test("the phone's Chat tab shows what is unread", async ({ page, otherPage, workspace }) => {
  const tom = await addTom(workspace, otherPage);
  const channel = await addChannel(workspace, { name: "launch" }, tom.id);
  await page.setViewportSize(looks.phone.viewport);
  await page.goto("/w/acme/inbox");
  const tab = page.getByRole("navigation").getByRole("link", { name: /^Chat/ });
  await expect(tab).toHaveAccessibleName("Chat");
  await tom.api.call("POST", `${channel.path}/messages`, { body: "News" });
  await expect(tab).toHaveAccessibleName("Chat unread");
  await tom.api.call("POST", `${channel.path}/messages`, { body: "For @maya" });
  await expect(tab).toHaveAccessibleName("Chat 1 for you");
  await tab.click();
  await page.getByRole("link", { name: /^launch/ }).click();
  await expect(tab).toHaveAccessibleName("Chat");
});

test("chat is accessible in light, dark and phone width", async ({ page, otherPage, workspace }) => {
  await page.goto(CHAT);
  await inspectEveryLook(page, "chat-none", "one for each subject");

  const tom = await addTom(workspace, otherPage);
  const channel = await addChannel(workspace, { name: "launch", topic: "Shipping the new site in March" }, tom.id);
  await addChannel(workspace, { name: "hiring", private: true });
  await addChannel(tom.api, { name: "design", topic: "Critique and sketches" });
  const direct = await tom.api.call("POST", "dms", { member_id: (await workspace.call("GET", "me")).id });
  await tom.api.call("POST", `channels/${direct.id}/messages`, { body: "Lunch?" });
  await page.goto(channel.page);
  await inspectEveryLook(page, "chat-empty", "This is the beginning");

  await page.goto(CHAT);
  const messages = `${channel.path}/messages`;
  const first = await workspace.call("POST", messages, { body: "The sign-up form loses the address after an error." });
  await workspace.call("POST", messages, { body: "To see it:\n\n1. Type a **short** password\n2. Press `Enter`" });
  await workspace.call("POST", `${messages}/${first.id}/cards`, { project_key: "WEB", title: "Keep the address" });
  await tom.api.call("PUT", `${messages}/${first.id}/reactions/👀`);
  await tom.api.call("POST", messages, {
    body: "I know that code. It is the reset in `onError`.",
    thread_id: first.id,
  });
  await tom.api.call("POST", messages, { body: "@maya the fix is in WEB-1. Can you look before lunch?" });
  const plan = await workspace.call("POST", "pages", {
    title: "Launch plan",
    body: "We ship in March.",
    published: true,
    visibility: "workspace",
  });
  await tom.api.call("POST", messages, { body: `It is step two of [the plan](/w/acme/pages/${plan.id}).` });
  await inspectEveryLook(page, "chat-list", "Channels you can join");

  await page
    .getByRole("main")
    .getByRole("link", { name: /^launch/ })
    .click();
  await expect(message(page, "step two")).toContainText("We ship in March.");
  await inspectEveryLook(page, "chat-channel", "New messages");
  await page.getByRole("link", { name: /^1 reply/ }).click();
  await inspectEveryLook(page, "chat-thread", "I know that code");
  await button(page, "2 members").click();
  await inspectEveryLook(page, "chat-members", "Members of #launch");
});

async function act(row: Locator, name: string) {
  await expect(row.getByRole("time").first()).toBeAttached();
  await row.hover();
  await button(row, name).click();
}

async function choose(row: Locator, item: string) {
  await act(row, "Message actions");
  await row.page().getByRole("menuitem", { name: item, exact: true }).click();
}
