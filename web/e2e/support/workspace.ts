import { type APIRequestContext, expect } from "@playwright/test";
import { MODEL_KEY, MODEL_NAME, type ScriptedModel } from "./model";
import { SETUP_TOKEN } from "./server";

export const OWNER = { name: "Maya Okafor", handle: "maya", email: "maya@example.com", password: "a long password" };
export const BOARD = "/w/acme/projects/WEB";

/** Arranges things through the API. It shares the page's cookies, so setting up also signs the page in. */
export class Workspace {
  constructor(private readonly request: APIRequestContext) {}

  async setUp(): Promise<void> {
    await this.call("POST", "/api/v1/setup", {
      ...OWNER,
      token: SETUP_TOKEN,
      workspace: { name: "Acme", slug: "acme" },
    });
    await this.call("POST", "projects", { key: "WEB", name: "Website" });
  }

  async addCards(...cards: (string | object)[]): Promise<void> {
    for (const card of cards)
      await this.call("POST", "projects/WEB/cards", typeof card === "string" ? { title: card } : card);
  }

  addAgent(model: ScriptedModel, api_key = MODEL_KEY) {
    return this.call("POST", "agents", {
      name: "Ada",
      handle: "ada",
      title: "Engineer",
      role: "member",
      project_keys: ["WEB"],
      model: { provider: "custom", base_url: model.url, api_key, name: MODEL_NAME },
    });
  }

  /** Makes a second person a member of the project, signed in wherever `request` keeps its cookies. */
  async addPerson(request: APIRequestContext, role: string): Promise<void> {
    const { token } = await this.call("POST", "invites", { email: "tom@example.com", role });
    const theirs = new Workspace(request);
    await theirs.call("POST", "/api/v1/invites/accept", {
      token,
      name: "Tom Lindqvist",
      handle: "tom",
      password: OWNER.password,
    });
    await this.call("PUT", `projects/WEB/members/${(await theirs.call("GET", "me")).id}`);
  }

  async titlesIn(column: string): Promise<string[]> {
    const { items } = await this.call("GET", `projects/WEB/cards?column=${column}`);
    return items.map((card: { title: string }) => card.title);
  }

  async call(method: string, path: string, data?: object) {
    const response = await this.request.fetch(path.startsWith("/") ? path : `/api/v1/w/acme/${path}`, { method, data });
    await expect(response).toBeOK();
    return response.status() === 204 ? undefined : response.json();
  }
}
