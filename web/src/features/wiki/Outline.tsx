import clsx from "clsx";
import { memo, useEffect, useState } from "react";

/** The headings inside an element, read again as markdown is rendered, but not for each part of a long page. */
export function useHeadings(container: HTMLElement | null): HTMLElement[] {
  const [headings, setHeadings] = useState<HTMLElement[]>([]);
  useEffect(() => {
    function read() {
      if (container?.querySelector(":scope > [aria-busy=true]")) return;
      setHeadings([...(container?.querySelectorAll<HTMLElement>(".prose > :is(h1, h2, h3)") ?? [])]);
    }
    const changes = new MutationObserver(read);
    if (container) changes.observe(container, { childList: true, subtree: true, characterData: true });
    read();
    return () => changes.disconnect();
  }, [container]);
  return headings;
}

export function Outline({ headings }: { headings: HTMLElement[] }) {
  const current = useCurrent(headings);
  const top = Math.min(...new Set(headings.map(levelOf)));
  return (
    <nav aria-label="Outline" className="grid grid-cols-1 border-l">
      {headings.map((heading, place) => (
        <Entry
          // biome-ignore lint/suspicious/noArrayIndexKey: headings may repeat
          key={place}
          heading={heading}
          title={heading.textContent}
          indent={levelOf(heading) - top}
          isCurrent={heading === current}
        />
      ))}
    </nav>
  );
}

interface EntryProps {
  heading: HTMLElement;
  title: string;
  indent: number;
  isCurrent: boolean;
}

const Entry = memo(function Entry({ heading, title, indent, isCurrent }: EntryProps) {
  return (
    <button
      type="button"
      aria-current={isCurrent ? "location" : undefined}
      className={clsx(
        "-ml-px h-control truncate border-l pr-2 text-left -outline-offset-2 transition-colors hover:text-ink",
        isCurrent ? "border-ink" : "border-transparent text-muted",
        ["pl-3", "pl-6", "pl-9"][indent],
      )}
      onClick={() => heading.scrollIntoView()}
    >
      {title}
    </button>
  );
});

function useCurrent(headings: HTMLElement[]): HTMLElement | undefined {
  const [current, setCurrent] = useState<HTMLElement>();
  useEffect(() => {
    const find = () => setCurrent(lastReached(headings));
    addEventListener("scroll", find, { capture: true });
    return () => removeEventListener("scroll", find, { capture: true });
  }, [headings]);
  return current ?? headings[0];
}

/** The last heading that has reached the top quarter of the window. Measuring them all would lay out the whole page. */
function lastReached(headings: HTMLElement[]): HTMLElement | undefined {
  let [low, high] = [0, headings.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if ((headings[middle]?.getBoundingClientRect().top ?? 0) < innerHeight / 4) low = middle + 1;
    else high = middle;
  }
  return headings[low - 1];
}

function levelOf(heading: HTMLElement): number {
  return Number(heading.tagName[1]);
}
