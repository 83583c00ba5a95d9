import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { inspector, looks } from "./support/inspector";
import { button, cardPanel } from "./support/screen";

const CARD = "/w/acme/cards/WEB-1";
const PRICES = { name: "prices.csv", mimeType: "text/csv", buffer: Buffer.from("item;price\ncrème brûlée;4,50\n") };

test("a file that one person attaches is read by another at once", async ({ page, otherPage, workspace }) => {
  await workspace.addCards("Plan");
  await workspace.addPerson(otherPage.request, "commenter");
  await page.goto(CARD);
  await otherPage.goto(CARD);
  await expect(button(otherPage, "Attach files")).toBeVisible();

  await pick(page, PRICES);
  await fileButton(otherPage, "prices.csv").click();
  await expect(otherPage.getByRole("dialog")).toContainText("crème brûlée;4,50");
  const download = otherPage.waitForEvent("download");
  await otherPage.getByRole("link", { name: "Download" }).click();
  expect((await download).suggestedFilename()).toBe("prices.csv");
  await otherPage.keyboard.press("Escape");
  await expect(fileButton(otherPage, "prices.csv")).toBeFocused();
  await expect(button(otherPage, "Remove prices.csv")).toHaveCount(0);

  await handOver(otherPage, "drop", "dropped.txt");
  await handOver(otherPage, "paste", "pasted.txt");
  await expect(fileButton(page, "dropped.txt")).toBeVisible();
  await expect(fileButton(page, "pasted.txt")).toBeVisible();

  await button(page, "Remove prices.csv").click();
  await button(page, "Delete file").click();
  await expect(fileButton(otherPage, "prices.csv")).toHaveCount(0);
  await expect(otherPage.getByRole("list", { name: "Files" }).getByRole("listitem")).toHaveCount(2);
});

test("an upload that breaks off can be sent again", async ({ page, workspace, consoleErrors }) => {
  consoleErrors.allow(/ERR_FAILED/);
  await workspace.addCards("Plan");
  await page.goto(CARD);
  await page.route("**/acme/files", (route) => route.abort(), { times: 1 });
  await pick(page, PRICES);
  await expect(cardPanel(page).getByRole("alert")).toContainText("broke off");

  await button(page, "Retry prices.csv").click();
  await expect(fileButton(page, "prices.csv")).toBeVisible();
  await expect(page.getByRole("list", { name: "Uploads" })).toHaveCount(0);
  expect((await workspace.call("GET", "cards/WEB-1/files")).items).toHaveLength(1);
});

test("a message's files outlast a look at another screen and a reload", async ({ page, workspace }) => {
  const { id } = await workspace.call("POST", "channels", { name: "launch" });
  let arrive = () => {};
  const arrival = new Promise<void>((resolve) => {
    arrive = resolve;
  });
  await page.route("**/acme/files", (route) => arrival.then(() => route.continue()));
  await page.goto(`/w/acme/channels/${id}`);
  await pick(page, PRICES);
  await page.getByRole("link", { name: "Inbox" }).click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await page.goBack();
  await expect(page.getByRole("progressbar", { name: "Uploading prices.csv" })).toBeVisible();
  arrive();
  await expect(button(page, "Send")).toBeEnabled();

  await page.reload();
  await button(page, "Send").click();
  await expect
    .poll(async () => (await workspace.call("GET", `channels/${id}/messages`)).items[0]?.files[0].name)
    .toBe("prices.csv");
  await page.reload();
  await expect(button(page, "Send")).toBeDisabled();
});

test("markdown shows the workspace's own images, and only links to others", async ({ page, workspace }) => {
  await workspace.addCards("Plan");
  await page.goto(CARD);
  await pick(page, await picture(page));
  await expect(fileButton(page, "board.png")).toBeVisible();
  const own = `/api/v1/w/acme/files/${(await workspace.call("GET", "cards/WEB-1/files")).items[0].id}/content`;

  await workspace.call("PATCH", "cards/WEB-1", {
    description: `![Ours](${own}) ![Theirs](https://outside.invalid${own}) ![Sly](//outside.invalid${own})`,
  });
  await expect(page.getByRole("img", { name: "Ours" })).toHaveJSProperty("naturalWidth", page.viewportSize()?.width);
  await expect(page.getByRole("link", { name: "Theirs" })).toBeVisible();
  await expect(page.getByRole("img", { name: /Theirs|Sly/ })).toHaveCount(0);
});

for (const [look, options] of Object.entries(looks)) {
  test.describe(look, () => {
    test.use({ ...options, reducedMotion: "reduce" });

    test("files and their previews are accessible", async ({ page, workspace, consoleErrors }) => {
      const { check } = inspector(page, look);
      consoleErrors.allow(/ERR_FAILED/);
      await workspace.addCards({ title: "Plan", description: "The prices and the layout are attached." });
      await page.goto(CARD);
      await expect(button(page, "Attach files")).toBeVisible();
      await check("no-files", "are attached");

      const damaged = { ...PRICES, name: `${"Minutes_of_the_meeting_".repeat(4)}.docx` };
      await pick(page, PRICES, await picture(page), damaged);
      await expect(page.getByRole("list", { name: "Files" }).getByRole("listitem")).toHaveCount(3);
      await page.route("**/acme/files", (route) => route.abort(), { times: 1 });
      await pick(page, { ...PRICES, name: "failed.csv" });
      await expect(button(page, "Retry failed.csv")).toBeVisible();
      await page.route("**/acme/files", () => {});
      await pick(page, { ...PRICES, name: "slow.csv" });
      await expect(page.getByRole("progressbar", { name: "Uploading slow.csv" })).toBeVisible();
      await check("files", "slow.csv");

      const dialog = page.getByRole("dialog");
      for (const [name, shown] of [
        ["prices", dialog.getByText("crème")],
        ["board", dialog.getByRole("img", { name: "board.png" })],
        ["Minutes", dialog.getByText("is damaged")],
      ] as const) {
        await fileButton(page, name).click();
        await expect(shown).toBeVisible();
        await check(`preview-${name}`, name);
        await button(dialog, "Close").click();
      }
    });
  });
}

function fileButton(page: Page, name: string) {
  return page.getByRole("list", { name: "Files" }).getByRole("button", { name: new RegExp(`^${name}`) });
}

async function picture(page: Page) {
  return { name: "board.png", mimeType: "image/png", buffer: await page.screenshot() };
}

async function pick(page: Page, ...files: { name: string; mimeType: string; buffer: Buffer }[]) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Attach files").click();
  await (await chooser).setFiles(files);
}

function handOver(page: Page, how: "drop" | "paste", name: string) {
  return cardPanel(page).evaluate(
    (panel, { how, name }) => {
      const data = new DataTransfer();
      data.items.add(new File(["Some text"], name));
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      panel.dispatchEvent(how === "drop" ? new DragEvent(how, init) : new ClipboardEvent(how, init));
    },
    { how, name },
  );
}
