import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";

export const SETUP_TOKEN = "setup-token-for-tests";
export const BINARY = fileURLToPath(new URL("../../../bin/deskmate", import.meta.url));
export const hasSqlite = !spawnSync("sqlite3", ["-version"]).error;

/** The real program, on a port and in a data folder of its own. */
export class Server {
  private process?: ChildProcess;
  log = "";
  /** Used from the next start. */
  settings: Record<string, string> = {};

  private constructor(
    private readonly address: string,
    private readonly dataFolder: string,
  ) {}

  static async create(): Promise<Server> {
    const server = new Server(`127.0.0.1:${await freePort()}`, await mkdtemp(join(tmpdir(), "deskmate-e2e-")));
    await server.start();
    return server;
  }

  get url(): string {
    return `http://${this.address}`;
  }

  async start(): Promise<void> {
    // Nothing else of the environment goes in, so no test can pick up a developer's keys or database.
    this.process = spawn(BINARY, ["serve", "--data", this.dataFolder, "--listen", this.address], {
      env: { DESKMATE_SETUP_TOKEN: SETUP_TOKEN, ...this.settings },
      stdio: ["ignore", "ignore", "pipe"],
    });
    this.process.stderr?.on("data", (chunk) => {
      this.log += chunk;
    });
    await once(this.process, "spawn");
    const isHealthy = () =>
      fetch(`${this.url}/healthz`).then(
        (response) => response.ok,
        () => false,
      );
    await expect.poll(isHealthy, { message: "the server starts", intervals: [25] }).toBe(true);
  }

  /** Seeds more rows than the API could in good time. */
  runSql(statements: string): void {
    execFileSync("sqlite3", ["-bail", "-cmd", ".timeout 5000", join(this.dataFolder, "deskmate.db"), statements]);
  }

  async stop(): Promise<void> {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  async dispose(): Promise<void> {
    await this.stop();
    await rm(this.dataFolder, { recursive: true, force: true });
  }
}

async function freePort(): Promise<number> {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}
