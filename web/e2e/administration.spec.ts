import { expect, test } from "./support/fixtures";
import { button, fill } from "./support/screen";
import { BOARD, OWNER } from "./support/workspace";

test("roles, a password reset and deactivation reach the other person", async ({
  page,
  workspace,
  otherPage,
  consoleErrors,
}) => {
  consoleErrors.allow(/401/);
  await workspace.addPerson(otherPage.request, "member");
  await otherPage.goto(BOARD);
  await expect(button(otherPage, "New card")).toBeVisible();
  await page.goto("/w/acme/settings/roles");
  await page.getByLabel("Member: create cards").click();
  await expect(button(otherPage, "New card")).toBeHidden();

  await page.getByRole("link", { name: "Members" }).click();
  await button(page, "More for Tom Lindqvist").click();
  await page.getByRole("menuitem", { name: "Make a password reset link" }).click();
  await otherPage.goto(await page.getByLabel("Reset link", { exact: true }).inputValue());
  await fill(otherPage, { Password: "another long password" });
  await button(otherPage, "Set password").click();
  await expect(otherPage.getByRole("heading", { name: "Website" })).toBeVisible();
  await button(page, "Done").click();

  await button(page, "More for Tom Lindqvist").click();
  await page.getByRole("menuitem", { name: "Deactivate…" }).click();
  await button(page, "Deactivate").click();
  await expect(otherPage.getByText("Welcome back")).toBeVisible();
  await page.getByRole("link", { name: "Audit log" }).click();
  await expect(page.getByRole("main").getByRole("listitem").first()).toContainText("Maya Okafor deactivated @tom");
});

test("a second workspace is made, joined with an existing account and switched to", async ({
  page,
  workspace,
  otherPage,
}) => {
  await workspace.addPerson(otherPage.request, "member");
  await page.goto("/w/acme/settings/instance");
  await button(page, "New workspace").click();
  await fill(page, { Name: "Beta", Address: "beta" });
  await button(page, "Create workspace").click();
  await expect(page).toHaveURL(/\/w\/beta\/welcome/);

  const invite = await workspace.call("POST", "/api/v1/w/beta/invites", { email: "tom@example.com", role: "member" });
  await otherPage.goto(invite.url);
  await expect(otherPage.getByText("The one you already sign in with")).toBeVisible();
  await otherPage.getByLabel(/name/i).first().fill("Tom");
  await fill(otherPage, { Password: OWNER.password });
  await button(otherPage, "Join workspace").click();
  await expect(otherPage).toHaveURL(/\/w\/beta/);
  await button(otherPage, "Account: Tom").click();
  await otherPage.getByRole("menuitem", { name: "Acme" }).click();
  await expect(otherPage.getByRole("heading", { name: "Website" })).toBeVisible();
});
