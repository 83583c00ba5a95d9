import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { expect } from "@playwright/test";

export const MODEL_KEY = "sk-test-0000-4321";
export const MODEL_NAME = "atlas-large";

/** A Chat Completions server on loopback. A run's calls wait until the test answers them, so the test sets the pace. */
export class ScriptedModel {
  private readonly waiting: Turn[] = [];
  private readonly server = createServer((request, response) => this.receive(request, response));

  static async create(): Promise<ScriptedModel> {
    const model = new ScriptedModel();
    await once(model.server.listen(0, "127.0.0.1"), "listening");
    return model;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/v1`;
  }

  async nextTurn(): Promise<Turn> {
    await expect
      .poll(() => this.waiting.length, { message: "the model is called", intervals: [20] })
      .toBeGreaterThan(0);
    return this.waiting.shift() as Turn;
  }

  dispose(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private async receive(request: IncomingMessage, response: ServerResponse) {
    const answer = (status: number, body: unknown) =>
      response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));
    if (request.headers.authorization !== `Bearer ${MODEL_KEY}`)
      return answer(401, { error: { message: "Incorrect API key provided." } });
    if (request.method === "GET") return answer(200, { object: "list", data: [{ id: MODEL_NAME }] });

    const asked = JSON.stringify(await json(request));
    const turn = new Turn(response, asked);
    if (asked.includes("update_card")) this.waiting.push(turn);
    else turn.finish("OK");
  }
}

/** One reply, streamed piece by piece. */
export class Turn {
  /** Resolves when the reply has ended or the caller has hung up. */
  readonly closed: Promise<unknown>;

  constructor(
    private readonly response: ServerResponse,
    /** All that the model was sent, as JSON. */
    readonly request: string,
  ) {
    response.writeHead(200, { "Content-Type": "text/event-stream" });
    this.closed = once(response, "close");
  }

  think(reasoning_content: string): this {
    return this.send({ reasoning_content });
  }

  say(content: string): this {
    return this.send({ content });
  }

  finish(lastWords: string): void {
    this.say(lastWords).end("stop");
  }

  /** Calls a tool once for each input. */
  useTool(name: string, ...inputs: object[]): void {
    const tool_calls = inputs.map((input, index) => ({
      index,
      id: `call_${crypto.randomUUID()}`,
      type: "function",
      function: { name, arguments: JSON.stringify(input) },
    }));
    this.send({ tool_calls }).end("tool_calls");
  }

  private send(delta: object): this {
    this.write({ choices: [{ index: 0, delta: { role: "assistant", ...delta } }] });
    return this;
  }

  private end(finish_reason: string): void {
    this.write({ choices: [{ index: 0, delta: {}, finish_reason }] });
    this.write({ choices: [], usage: { prompt_tokens: 1200, completion_tokens: 80, total_tokens: 1280 } });
    this.response.end("data: [DONE]\n\n");
  }

  private write(chunk: object): void {
    this.response.write(
      `data: ${JSON.stringify({ id: "reply", object: "chat.completion.chunk", model: MODEL_NAME, ...chunk })}\n\n`,
    );
  }
}
