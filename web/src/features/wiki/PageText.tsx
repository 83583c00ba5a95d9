import { useEffect, useMemo, useState } from "react";
import { Markdown } from "@/features/markdown/Markdown";
import { Ticking } from "@/features/markdown/tasks";
import { splitIntoParts } from "./parts";

/** One block longer than this would freeze the tab as markdown. */
const MAX_RENDERED = 200_000;

interface PageTextProps {
  text: string;
  /** Given where tasks can be ticked. It gets the whole text, with one mark changed. */
  onTick?: (text: string) => void;
}

/** A page's markdown. A long one appears a part at a time, and the tab stays responsive. */
export function PageText({ text, onTick }: PageTextProps) {
  const parts = useMemo(() => splitIntoParts(text), [text]);
  // Made once, so that showing one more part does not render the earlier ones again.
  const drawn = useMemo(
    () =>
      parts.map((part, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a part is known only by its place
        <Part key={place} text={part} onTick={onTick && ((ticked) => onTick(parts.with(place, ticked).join("")))} />
      )),
    [parts, onTick],
  );
  const [shown, setShown] = useState(1);

  useEffect(() => {
    if (shown >= parts.length) return;
    const timer = setTimeout(() => setShown(shown + 1));
    return () => clearTimeout(timer);
  }, [shown, parts.length]);

  return (
    <div
      aria-busy={shown < parts.length}
      className="space-y-4 [&_.prose>*+*]:mt-4 [&_.prose>:is(h1,h2,h3):not(:first-child)]:mt-8 [&_.prose>:is(h1,h2,h3,h4)+*]:mt-2"
    >
      {drawn.slice(0, shown)}
      {shown < parts.length && (
        <p role="status" className="text-muted">
          Loading the rest of this long page…
        </p>
      )}
    </div>
  );
}

function Part({ text, onTick }: PageTextProps) {
  if (text.length > MAX_RENDERED) return <p className="prose whitespace-pre-wrap">{text}</p>;
  return (
    // The browser lays a part out only when it nears the window. The padding keeps focus rings from being clipped.
    <div className="-mx-1 px-1 not-first:[contain-intrinsic-size:auto_8000px] not-first:[content-visibility:auto]">
      <Ticking value={onTick && { text, onChange: onTick }}>
        <Markdown text={text} />
      </Ticking>
    </div>
  );
}
