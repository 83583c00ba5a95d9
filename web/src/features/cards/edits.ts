import { create } from "zustand";
import type { CardSummary, Member, Priority } from "@/api/types";
import { toastError, toastWithUndo } from "@/ui/toast";
import { patchCard } from "./api";
import { cardAbove } from "./cache";
import { priorityLabels } from "./PriorityIcon";

export interface Place {
  column: CardSummary["column"];
  /** The reference of the card above, or null for the top. */
  after: string | null;
}

export type CardChanges = Partial<Pick<CardSummary, "assignee_id" | "priority" | "archived"> & Place>;

export interface Edit {
  card: CardSummary;
  changes: CardChanges;
}

/**
 * Edits that the server has not answered yet. Views lay them over the cache, which holds only what the
 * server has said, so forgetting an edit is all that a rollback takes.
 */
export const usePendingEdits = create<Edit[]>(() => []);

export function withEdits<Shown extends CardSummary>(card: Shown, edits: Edit[]): Shown {
  return Object.assign({}, card, ...edits.filter((edit) => edit.card.id === card.id).map((edit) => edit.changes));
}

export function moveCard(card: CardSummary, to: Place): void {
  const from = { column: card.column, after: cardAbove(card) };
  const sameColumn = from.column.id === to.column.id;
  if (sameColumn && from.after === to.after) return;
  editWithUndo(card, to, from, sameColumn ? `Reordered ${card.ref}` : `Moved ${card.ref} to ${to.column.name}`);
}

export function assignCard(card: CardSummary, assignee: Member | null): void {
  const assignee_id = assignee?.id ?? null;
  if (assignee_id === card.assignee_id) return;
  const summary = assignee ? `Gave ${card.ref} to ${assignee.name}` : `Unassigned ${card.ref}`;
  editWithUndo(card, { assignee_id }, { assignee_id: card.assignee_id }, summary);
}

export function setPriority(card: CardSummary, priority: Priority): void {
  if (priority === card.priority) return;
  editWithUndo(card, { priority }, { priority: card.priority }, `Set ${card.ref} to ${priorityLabels[priority]}`);
}

export function setArchived(card: CardSummary, archived: boolean): void {
  const undo = archived ? { archived: false, column: card.column, after: cardAbove(card) } : { archived: true };
  editWithUndo(card, { archived }, undo, `${archived ? "Archived" : "Restored"} ${card.ref}`);
}

function editWithUndo(card: CardSummary, changes: CardChanges, undo: CardChanges, summary: string): void {
  send({ card, changes }).then(
    (edited) => toastWithUndo(summary, () => send({ card: edited, changes: undo }).catch(toastError)),
    toastError,
  );
}

async function send(edit: Edit): Promise<CardSummary> {
  usePendingEdits.setState((edits) => [...edits, edit], true);
  try {
    return await patchCard(edit.card.ref, { ...edit.changes, column: edit.changes.column?.id });
  } finally {
    usePendingEdits.setState((edits) => edits.filter((other) => other !== edit), true);
  }
}
