import { expect, test } from "vitest";
import type { Activity, Comment, RunBrief } from "@/api/types";
import { buildTimeline } from "./entries";

const comment = (seq: number, fields: Partial<Comment> = {}) =>
  ({ id: `c${seq}`, seq, parent_id: null, ...fields }) as Comment;
const change = (seq: number) => ({ seq }) as Activity;
const run = (seq: number) => ({ id: `r${seq}`, seq }) as RunBrief;

test("entries are ordered by seq, replies join their thread and changes in a row are one entry", () => {
  const reply = comment(6, { parent_id: "c3" });
  expect(buildTimeline([reply, comment(3)], [change(1), change(2), change(5), change(7)], [run(4)])).toMatchObject([
    { kind: "changes", activities: [change(1), change(2)] },
    { kind: "thread", thread: { root: comment(3), replies: [reply] } },
    { kind: "run" },
    { kind: "changes", activities: [change(5), change(7)] },
  ]);
});

test("a deleted comment stays only to hold its replies", () => {
  const comments = [comment(1, { deleted: true }), comment(2, { deleted: true }), comment(3, { parent_id: "c2" })];
  expect(buildTimeline(comments, [], []).map(({ key }) => key)).toEqual(["c2"]);
});
