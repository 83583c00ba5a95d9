import type { InboxItem } from "@/api/types";

/** What an item's actor did, to follow their name. */
export const deeds: Record<InboxItem["kind"], string> = {
  mention: "mentioned you",
  assignment: "gave this to you",
  reply: "replied",
  comment: "commented",
  review: "asks for your review",
  decision: "decided",
  failure: "could not finish",
  approval: "asks for your approval",
  question: "asks you",
  answer: "answered you privately",
};
