import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "./support/fixtures";
import { cardPanel } from "./support/screen";
import { BINARY } from "./support/server";

const SIGN_IN_LINK = /http:\S+\/sign-in#link=\S+/;

test("the link that the demo command prints signs in and opens the worked card", async ({ page }) => {
  const demo = spawn(BINARY, ["demo"], { env: {}, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(demo, "exit");
  let printed = "";
  demo.stdout.on("data", (chunk) => {
    printed += chunk;
  });

  try {
    await expect.poll(() => printed, { timeout: 30_000 }).toMatch(SIGN_IN_LINK);
    await page.goto(SIGN_IN_LINK.exec(printed)?.[0] ?? "");
    await expect(cardPanel(page).getByRole("region", { name: "Run by Demo" })).toContainText("Completed");
    expect(page.url()).not.toContain("link=");
  } finally {
    // An open page would log that its server has gone.
    await page.goto("about:blank");
    demo.kill("SIGINT");
    await exited;
  }
});
