import { expect, test } from "./support/fixtures";
import { button, cardPanel, fill } from "./support/screen";
import { OWNER } from "./support/workspace";

test("signing out and in again leads back to the page that was asked for", async ({
  page,
  workspace,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 401/);
  await workspace.addCards("Plan");
  await page.goto("/");
  await page.getByRole("button", { name: "Account" }).click();
  await page.getByRole("menuitem", { name: "Sign out" }).click();
  await expect(page.getByRole("heading", { name: "Sign in" })).toBeVisible();

  await page.goto("/w/acme/cards/WEB-1");
  await fill(page, { Email: OWNER.email, Password: "not the password" });
  await button(page, "Sign in").click();
  await expect(page.getByRole("alert")).toContainText(/password/i);

  await fill(page, { Password: OWNER.password });
  await button(page, "Sign in").click();
  await expect(cardPanel(page).getByLabel("Title")).toHaveValue("Plan");
});

test("a tab whose sign-in has ended goes to the sign-in page by itself", async ({ page, workspace, consoleErrors }) => {
  consoleErrors.allow(/status of 401/);
  await page.goto("/w/acme/settings/tokens");
  await expect(page.getByText("no tokens yet")).toBeVisible();
  await workspace.call("DELETE", "/api/v1/sessions/current");
  await expect(page).toHaveURL(/sign-in#next=.*tokens/);

  await page.goto("/sign-in#link=used-up&next=/w/acme");
  await expect(page.getByRole("status")).toContainText(/link/i);
  await expect(button(page, "Sign in")).toBeVisible();
});

test("a profile takes a name, a photo, a theme and a password", async ({ page, workspace }) => {
  await page.goto("/w/acme/settings/profile");
  const account = page.getByRole("button", { name: "Account" });
  await fill(page, { Name: "Maya O." });
  await button(page, "Save profile").click();
  await expect(account).toContainText("Maya O.");

  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "me.png", mimeType: "image/png", buffer: await page.screenshot() });
  await expect(account.locator("img")).toHaveJSProperty("naturalWidth", 256);

  await page.getByText("Dark", { exact: true }).click();
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(17, 17, 16)");

  await fill(page, { "Current password": OWNER.password, "New password": "another long one" });
  await button(page, "Change password").click();
  await expect(page.getByText("Password changed")).toBeVisible();
  await workspace.call("POST", "/api/v1/sessions", { email: OWNER.email, password: "another long one" });
});

test("tokens, provider keys, invitations and roles are managed in Settings", async ({ page, otherPage, workspace }) => {
  await workspace.addPerson(otherPage.request, "reader");
  await workspace.call("POST", "invites", { email: "lee@example.com", role: "member" });
  await page.goto("/w/acme/settings");
  await page.getByLabel("Role of Tom Lindqvist").selectOption("manager");
  await expect(page.getByText("now has the Manager role")).toBeVisible();
  await button(page, "Revoke").click();
  await expect(page.getByText("lee@example.com")).toBeHidden();

  await page.getByRole("link", { name: "AI providers" }).click();
  const anthropic = page.getByRole("listitem").filter({ hasText: "Anthropic" });
  await button(anthropic, "Add key").click();
  await fill(page, { "API key": "sk-made-up-0000-7777" });
  await button(page, "Save key").click();
  await expect(anthropic).toContainText(/Workspace key •+7777/);

  await page.getByRole("link", { name: "API tokens" }).click();
  await button(page, "New token").click();
  await fill(page, { Name: "Laptop" });
  await button(page, "Create token").click();
  const headers = { Authorization: `Bearer ${await page.getByLabel("Token", { exact: true }).inputValue()}` };
  const statusWithToken = async () => (await fetch(new URL("/api/v1/account", page.url()), { headers })).status;
  expect(await statusWithToken()).toBe(200);

  await button(page, "Done").click();
  await button(page, "Revoke").click();
  await button(page, "Revoke token").click();
  await expect.poll(statusWithToken).toBe(401);
});
