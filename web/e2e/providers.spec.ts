import { expect, test } from "./support/fixtures";
import { inspector, looks } from "./support/inspector";
import { MODEL_KEY } from "./support/model";
import { button, fill } from "./support/screen";

for (const [look, options] of Object.entries(looks)) {
  test.describe(look, () => {
    test.use({ ...options, reducedMotion: "reduce" });

    test("an Azure key is tried, shared, and offered to an agent", async ({
      page,
      workspace,
      model,
      consoleErrors,
    }) => {
      consoleErrors.allow(/422.*model-checks/);
      const { check, visit } = inspector(page, look);
      await visit("all-providers", "/w/acme/settings/providers", "Fireworks");
      const azure = page.getByRole("listitem").filter({ hasText: "Azure OpenAI" });
      await button(azure, "Add key").click();
      await fill(page, { "API key": "made-up-0000-7777", Address: `${model.url}?key=1`, Deployment: "ours" });
      await button(page, "Check key").click();
      await check("azure-key", "cannot hold a password");
      await button(page, "Save key").click();
      await expect(azure).toContainText(/Workspace key •+7777/);

      await page.goto("/w/acme/welcome");
      await page.getByRole("button", { name: "Use a provider key" }).click();
      await fill(page, { Name: "Ada" });
      await button(page, "Continue").click();
      const provider = page.getByRole("dialog").getByLabel("Provider");
      await expect(provider.getByRole("option", { disabled: false })).toHaveCount(13);

      await provider.selectOption("custom");
      await fill(page, { Address: model.url, "API key": MODEL_KEY });
      await page.getByLabel("Model", { exact: true }).focus();
      await expect(page.locator("datalist option")).toHaveCount(1);

      await provider.selectOption("azure");
      await expect(page.locator("datalist option")).toHaveCount(0);
      await fill(page, { Address: "https://acme.openai.azure.com/", Deployment: "ours" });
      await check("azure-agent", "use the workspace's key");
      await button(page.getByRole("dialog"), "Add agent").click();
      await expect
        .poll(async () => (await workspace.call("GET", "agents")).items[0]?.model)
        .toMatchObject({ provider: "azure", name: "ours", key_source: "workspace" });
    });
  });
}
