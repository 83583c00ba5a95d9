import type { CardReactions, CardSummary, Comment, Member, Project, Receipt, RunBrief, Work } from "@/api/types";

export interface TextPiece {
  run_id: string;
  step: number;
  field: "text" | "reasoning";
  /** Where the piece belongs in its field, in UTF-16 units. */
  offset: number;
  text: string;
  /** Set if it is not shown to the run's place. */
  private?: boolean;
}

/** It has `card_ref` if it is for the card itself, and not for a comment. */
export type GivenReceipt = Receipt & { card_ref?: string };

export type LiveEvent = { seq?: number } & (
  | { type: "ready" | "reset" | "inbox.updated" | "timesheet.updated" | "calendar.updated" }
  | { type: "sprint.updated" | "sprint.deleted" | "view.created" | "view.deleted" }
  | { type: "card.removed"; card: CardSummary }
  | { type: "card.created" | "card.updated"; card: CardSummary; changes?: Record<string, unknown> }
  | { type: "column.reranked"; column: { id: string } }
  | { type: "comment.created" | "comment.updated" | "comment.deleted"; comment: Comment }
  | { type: "reactions.updated"; reactions: CardReactions }
  | { type: "project.created" | "project.updated"; project: Project }
  | { type: "member.created" | "member.updated"; member: Member }
  | { type: "agent.updated"; agent: { id: string } }
  | { type: "agent_policy.updated" }
  | { type: "guidance.updated"; guidance: { project_key: string } }
  | { type: "agent_note.updated"; agent_note: { agent_id: string } }
  | { type: "follow_up.updated"; follow_up: { agent_id: string } }
  | { type: "run.updated"; run: RunBrief }
  | { type: "step.updated"; step: { run_id: string; number: number } }
  | { type: "work.updated" | "work.ended"; work: Work }
  | { type: "wait.updated" }
  | { type: "receipt.given"; receipt: GivenReceipt }
  | { type: "text.streamed"; text: TextPiece }
);
