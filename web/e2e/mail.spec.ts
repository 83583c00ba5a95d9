import { once } from "node:events";
import { createServer } from "node:net";
import { expect, test } from "./support/fixtures";
import { inspectEveryLook } from "./support/inspector";
import { button, fill } from "./support/screen";
import { OWNER } from "./support/workspace";

test("a server that sends e-mail offers reset links, and a way to turn copies off", async ({
  page,
  workspace,
  server,
  otherPage,
}) => {
  const relay = createServer((socket) => socket.destroy())
    .listen(0, "127.0.0.1")
    .unref();
  await once(relay, "listening");
  server.settings = {
    DESKMATE_SMTP_URL: `smtp://127.0.0.1:${Object(relay.address()).port}`,
    DESKMATE_MAIL_FROM: "deskmate@example.com",
  };
  await server.stop();
  await server.start();

  await page.goto("/w/acme/inbox");
  await button(page, "Turn e-mails off").click();
  await expect(button(page, "Turn e-mails on")).toBeVisible();
  expect((await workspace.call("GET", "inbox/copies")).by_email).toBe(false);

  const called = once(relay, "connection");
  await otherPage.goto("/sign-in");
  await otherPage.getByRole("link", { name: "Lost your password?" }).click();
  await expect(button(otherPage, "Send the link")).toBeVisible();
  await fill(otherPage, { Email: OWNER.email });
  await button(otherPage, "Send the link").click();
  await inspectEveryLook(otherPage, "lost-password", "a link is on its way");
  await called;
});
