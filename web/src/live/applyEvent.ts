import { refresh, upsert } from "@/api/cache";
import { keys } from "@/api/keys";
import { applyAgentEvent } from "@/features/agents/events";
import { storeCard } from "@/features/cards/cache";
import { applyReactionsEvent } from "@/features/cards/reactions";
import { applyChatEvent } from "@/features/chat/events";
import { applyFileEvent } from "@/features/files/events";
import { storeMember } from "@/features/members/api";
import { isNarrowed, useBoardFilter } from "@/features/planning/filter";
import { storeReceipt, storeRun, storeWork, yieldToPost } from "@/features/runs/events";
import { storeTextPiece } from "@/features/runs/streamedText";
import { applyWikiEvent } from "@/features/wiki/events";
import type { LiveEvent } from "./events";

/** Brings the query cache up to date with one event. Kinds that this version does not know are ignored. */
export function applyEvent(event: LiveEvent): void {
  switch (event.type) {
    case "card.created":
    case "card.updated": {
      const { card, changes = {} } = event;
      storeCard(card, "event");
      refresh(keys.activity(card.id));
      if ("description" in changes) refresh(keys.card(card.ref));
      if (card.archived || "archived" in changes) refresh(keys.archive(card.project_key));
      recountSoon();
      break;
    }
    case "card.removed":
      refresh(keys.column(event.card.column.id));
      refresh(keys.card(event.card.ref));
      recountSoon();
      break;
    case "sprint.updated":
    case "sprint.deleted":
    case "view.created":
    case "view.deleted":
      refresh(keys.planning);
      break;
    case "calendar.updated":
      refresh(keys.calendar);
      break;
    case "timesheet.updated":
      refresh(keys.time);
      break;
    case "column.reranked":
      refresh(keys.column(event.column.id));
      break;
    case "comment.created":
    case "comment.updated":
    case "comment.deleted":
      upsert(keys.comments(event.comment.card_id), event.comment);
      if (event.type === "comment.created") yieldToPost(event.comment);
      break;
    case "reactions.updated":
      applyReactionsEvent(event.reactions);
      break;
    case "project.created":
    case "project.updated":
      upsert(keys.projects, event.project);
      break;
    case "member.created":
    case "member.updated":
      storeMember(event.member);
      refresh(keys.invites);
      break;
    case "inbox.updated":
      refresh(keys.inbox);
      break;
    case "run.updated":
      storeRun(event.run);
      break;
    case "step.updated":
      refresh(keys.run(event.step.run_id));
      break;
    case "work.updated":
    case "work.ended":
      storeWork(event.work, event.type === "work.ended");
      break;
    case "wait.updated":
      refresh(keys.waits);
      break;
    case "receipt.given":
      storeReceipt(event.receipt);
      break;
    case "text.streamed":
      storeTextPiece(event.text);
      break;
  }
  applyAgentEvent(event);
  applyChatEvent(event);
  applyWikiEvent(event);
  applyFileEvent(event);
}

const RECOUNT_DELAY = 400;
let recountIsDue = false;

/** Counts, sums and sorted lists come from the server. On a busy board, many changes share one fetch of them. */
function recountSoon(): void {
  if (recountIsDue) return;
  recountIsDue = true;
  setTimeout(() => {
    recountIsDue = false;
    refresh(keys.projects);
    refresh(keys.planning);
    if (isNarrowed(useBoardFilter.getState())) refresh(keys.columns);
  }, RECOUNT_DELAY);
}
