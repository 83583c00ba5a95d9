import { expect, test } from "./support/fixtures";
import { button, fill, press } from "./support/screen";
import { BOARD } from "./support/workspace";

test("the profile and project forms leave alone what someone else has changed", async ({ page, workspace }) => {
  const { id } = await workspace.call("GET", "me");
  const forms = [
    { address: "/w/acme/settings/profile", resource: `members/${id}`, save: "Save profile" },
    { address: `${BOARD}/settings`, resource: "projects/WEB", save: "Save" },
  ];
  for (const { address, resource, save } of forms) {
    await page.goto(address);
    await fill(page, { Name: "Renamed" });
    await workspace.call("PATCH", resource, { time_zone: "Asia/Tokyo" });
    await expect(page.getByLabel("Time zone")).toHaveValue("Asia/Tokyo");

    const saving = page.waitForResponse((response) => response.request().method() === "PATCH");
    await button(page, save).click();
    const saved = await saving;
    expect(saved.request().postDataJSON()).toEqual({ name: "Renamed" });
    expect(await saved.json()).toMatchObject({ name: "Renamed", time_zone: "Asia/Tokyo" });
  }
});

test("a dialog asks before Escape loses what was typed", async ({ page, workspace }) => {
  const dialog = page.getByRole("dialog");
  const open = () =>
    page
      .getByRole("button", { name: /Add AI agent/ })
      .first()
      .click();
  await page.goto("/w/acme/agents");
  await open();
  await expect(dialog).toBeVisible();
  await press(page, "Escape");
  await expect(dialog).toBeHidden();

  await open();
  await fill(dialog, { Name: "Ada" });
  await press(page, "Escape");
  await expect(button(dialog, "Keep editing")).toBeFocused();
  await press(page, "Escape");
  await expect(dialog.getByLabel("Name", { exact: true })).toBeFocused();
  await expect(dialog.getByLabel("Name", { exact: true })).toHaveValue("Ada");

  // The first step's text is still at stake in the second.
  await button(dialog, "Continue").click();
  await expect(button(dialog, "Back")).toBeVisible();
  await button(dialog, "Close").click();
  await button(dialog, "Discard").click();
  await expect(dialog).toBeHidden();
  expect((await workspace.call("GET", "agents")).items).toEqual([]);
});
