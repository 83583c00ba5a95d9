import clsx from "clsx";
import { useMemo, useState } from "react";
import { plural } from "@/lib/text";
import { compare, type Passage } from "./changes";

const CONTEXT = 3;
const textClass = "min-w-0 flex-1 py-0.5 pr-3 text-reading wrap-anywhere whitespace-pre-wrap";

const looks = {
  added: { Tag: "ins", sign: "+", line: "bg-done/10", signColor: "text-done", word: "bg-done/25" },
  removed: { Tag: "del", sign: "−", line: "bg-failed/10", signColor: "text-failed", word: "bg-failed/25" },
} as const;

export function Diff({ before, after }: { before: string; after: string }) {
  const passages = useMemo(() => compare(before, after), [before, after]);
  if (before === after) return <p className="text-muted">The text did not change.</p>;
  return (
    <div className="overflow-hidden rounded-card border bg-card">
      {passages.map((passage, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a passage is known only by its place
        <PassageView key={place} {...passage} />
      ))}
    </div>
  );
}

function PassageView({ kind, text, words }: Passage) {
  if (kind === "same") return <Unchanged text={text} />;
  const { Tag, sign, line, signColor, word } = looks[kind];
  return (
    <div className={clsx("flex", line)}>
      <span aria-hidden="true" className={clsx("w-7 shrink-0 py-0.5 text-center text-reading select-none", signColor)}>
        {sign}
      </span>
      <Tag className={clsx(textClass, "no-underline")}>
        {words?.map(({ value, added, removed }, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: words repeat
          <span key={place} className={clsx((added || removed) && ["rounded-tag", word])}>
            {value}
          </span>
        )) ?? text}
      </Tag>
    </div>
  );
}

/** A long stretch is folded down to the lines next to the changes. */
function Unchanged({ text }: { text: string }) {
  const [unfolded, setUnfolded] = useState(false);
  const lines = text.split(/(?<=\n)/);
  const hidden = lines.length - 2 * CONTEXT;
  const show = (some: string[]) => <p className={clsx(textClass, "pl-7 text-muted")}>{some.join("")}</p>;
  if (unfolded || hidden <= CONTEXT) return show(lines);
  return (
    <>
      {show(lines.slice(0, CONTEXT))}
      <button
        type="button"
        className="h-control w-full border-y bg-frame text-meta text-muted -outline-offset-2 hover:text-ink"
        onClick={() => setUnfolded(true)}
      >
        Show {plural(hidden, "unchanged line")}
      </button>
      {show(lines.slice(-CONTEXT))}
    </>
  );
}
