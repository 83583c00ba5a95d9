import type { Activity, Comment, RunBrief } from "@/api/types";
import type { AnyComment } from "./discussion";

export interface Thread {
  root: AnyComment;
  replies: AnyComment[];
}

export type Entry = { key: string; seq: number } & (
  | { kind: "thread"; thread: Thread }
  | { kind: "changes"; activities: Activity[] }
  | { kind: "run"; run: RunBrief }
);

/** Orders all that happened on a card. Replies join their thread, and changes in a row become one entry. */
export function buildTimeline(comments: Comment[], activities: Activity[], runs: RunBrief[]): Entry[] {
  const entries = [
    ...threadsOf(comments).map(
      (thread): Entry => ({ kind: "thread", key: thread.root.id, seq: thread.root.seq, thread }),
    ),
    ...activities.map(
      (activity): Entry => ({
        kind: "changes",
        key: `change-${activity.seq}`,
        seq: activity.seq,
        activities: [activity],
      }),
    ),
    ...runs.map((run): Entry => ({ kind: "run", key: run.id, seq: run.seq, run })),
  ].sort(bySeq);

  const timeline: Entry[] = [];
  for (const entry of entries) {
    const previous = timeline.at(-1);
    if (entry.kind === "changes" && previous?.kind === "changes") previous.activities.push(...entry.activities);
    else timeline.push(entry);
  }
  return timeline;
}

/** A deleted comment keeps its place only while it has replies. */
export function threadsOf(comments: AnyComment[]): Thread[] {
  const ordered = comments.toSorted(bySeq);
  const threads = new Map<string, Thread>();
  for (const comment of ordered) {
    if (!comment.parent_id) threads.set(comment.id, { root: comment, replies: [] });
    else if (!comment.deleted) threads.get(comment.parent_id)?.replies.push(comment);
  }
  return [...threads.values()].filter(({ root, replies }) => !root.deleted || replies.length > 0);
}

function bySeq(a: { seq: number }, b: { seq: number }): number {
  return a.seq - b.seq;
}
