import type { Locator, Page } from "@playwright/test";
import { Workspace } from "./workspace";

export const CHAT = "/w/acme/channels";

export async function addTom(workspace: Workspace, page: Page) {
  await workspace.addPerson(page.request, "member");
  const api = new Workspace(page.request);
  return { api, id: (await api.call("GET", "me")).id as string };
}

export async function addChannel(maker: Workspace, fields: object, memberId?: string) {
  const { id } = await maker.call("POST", "channels", fields);
  if (memberId) await maker.call("PUT", `channels/${id}/members/${memberId}`);
  return { id: id as string, path: `channels/${id}`, page: `${CHAT}/${id}` };
}

export function message(within: Page | Locator, text: string): Locator {
  return within.getByRole("article").filter({ hasText: text });
}

export async function say(page: Page, label: string, text: string) {
  const box = page.getByRole("textbox", { name: label, exact: true });
  await box.fill(text);
  await box.press("Enter");
}
