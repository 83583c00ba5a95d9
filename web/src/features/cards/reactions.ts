import { patch } from "@/api/cache";
import { api, bodyOf } from "@/api/client";
import { keys } from "@/api/keys";
import type { Card, CardReactions, Comment } from "@/api/types";
import { at } from "@/api/workspace";

let eventsSeen = 0;

export function applyReactionsEvent(reactions: CardReactions): void {
  eventsSeen++;
  store(reactions);
}

export function setCardReaction(ref: string, emoji: string, given: boolean): Promise<void> {
  const path = "/api/v1/w/{slug}/cards/{ref}/reactions/{emoji}";
  const options = at({ ref, emoji });
  return storeAnswer(given ? api.PUT(path, options) : api.DELETE(path, options));
}

export function setCommentReaction(ref: string, id: string, emoji: string, given: boolean): Promise<void> {
  const path = "/api/v1/w/{slug}/cards/{ref}/comments/{id}/reactions/{emoji}";
  const options = at({ ref, id, emoji });
  return storeAnswer(given ? api.PUT(path, options) : api.DELETE(path, options));
}

/** An event that came meanwhile may be newer than the answer. The stream is then alive, and brings this change too. */
async function storeAnswer(call: Promise<{ data?: CardReactions }>): Promise<void> {
  const seenBefore = eventsSeen;
  const reactions = await bodyOf(call);
  if (eventsSeen === seenBefore) store(reactions);
}

function store({ card_id, card_ref, comment_id, items: reactions }: CardReactions): void {
  if (comment_id)
    patch<Comment[]>(keys.comments(card_id), (comments) =>
      comments.map((comment) => (comment.id === comment_id ? { ...comment, reactions } : comment)),
    );
  else patch<Card>(keys.card(card_ref), (card) => ({ ...card, reactions }));
}
