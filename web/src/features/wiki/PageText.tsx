import { memo, useEffect, useMemo, useState } from "react";
import { Markdown } from "@/features/markdown/Markdown";
import { splitIntoParts } from "./parts";

/** One block longer than this would freeze the tab as markdown. */
const MAX_RENDERED = 200_000;

/** A page's markdown. A long one appears a part at a time, and the tab stays responsive. */
export function PageText({ text }: { text: string }) {
  const parts = useMemo(() => splitIntoParts(text), [text]);
  const [shown, setShown] = useState(1);

  useEffect(() => {
    if (shown >= parts.length) return;
    const timer = setTimeout(() => setShown(shown + 1), 30);
    return () => clearTimeout(timer);
  }, [shown, parts.length]);

  return (
    <div className="space-y-4 [&_.prose>*+*]:mt-4 [&_.prose>:is(h1,h2,h3):not(:first-child)]:mt-8 [&_.prose>:is(h1,h2,h3,h4)+*]:mt-2">
      {parts.slice(0, shown).map((part, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a part is known only by its place
        <Part key={place} text={part} />
      ))}
      {shown < parts.length && (
        <p role="status" className="text-muted">
          Loading the rest of this long page…
        </p>
      )}
    </div>
  );
}

const Part = memo(function Part({ text }: { text: string }) {
  return text.length > MAX_RENDERED ? <p className="prose whitespace-pre-wrap">{text}</p> : <Markdown text={text} />;
});
