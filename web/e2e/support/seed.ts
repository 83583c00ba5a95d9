import { Agent, type IncomingMessage, request } from "node:http";
import { json } from "node:stream/consumers";

const AT_ONCE = 32;

interface SeededCard {
  ref: string;
  column: { name: string };
}

/**
 * Adds many cards to WEB, and returns them in the order that they were made, which is their order in a column.
 * Playwright's own client is too slow for this.
 */
export async function seedCards(
  serverUrl: string,
  token: string,
  count: number,
  fieldsOf: (index: number) => object,
): Promise<SeededCard[]> {
  const agent = new Agent({ keepAlive: true, maxSockets: AT_ONCE });
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const create = async (index: number) => {
    const response = await new Promise<IncomingMessage>((resolve, reject) =>
      request(`${serverUrl}/api/v1/w/acme/projects/WEB/cards`, { method: "POST", agent, headers }, resolve)
        .on("error", reject)
        .end(JSON.stringify({ title: `A card about thing ${index}`, ...fieldsOf(index) })),
    );
    const body = await json(response);
    if (response.statusCode !== 201) throw new Error(JSON.stringify(body));
    return body as SeededCard;
  };
  const cards = await Promise.all(Array.from({ length: count }, (_, index) => create(index))).finally(() =>
    agent.destroy(),
  );
  const numberOf = ({ ref }: SeededCard) => Number(ref.split("-")[1]);
  return cards.sort((a, b) => numberOf(a) - numberOf(b));
}
