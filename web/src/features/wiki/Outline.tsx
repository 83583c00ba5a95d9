import clsx from "clsx";
import { useEffect, useState } from "react";

/** The headings inside an element, which grows as markdown is rendered. */
export function useHeadings(container: HTMLElement | null): HTMLElement[] {
  const [headings, setHeadings] = useState<HTMLElement[]>([]);
  useEffect(() => {
    const read = () => setHeadings([...(container?.querySelectorAll<HTMLElement>(".prose > :is(h1, h2, h3)") ?? [])]);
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
        <button
          // biome-ignore lint/suspicious/noArrayIndexKey: headings may repeat
          key={place}
          type="button"
          aria-current={heading === current ? "location" : undefined}
          className={clsx(
            "-ml-px h-control truncate border-l pr-2 text-left -outline-offset-2 transition-colors hover:text-ink",
            heading === current ? "border-ink" : "border-transparent text-muted",
            ["pl-3", "pl-6", "pl-9"][levelOf(heading) - top],
          )}
          onClick={() => heading.scrollIntoView()}
        >
          {heading.textContent}
        </button>
      ))}
    </nav>
  );
}

/** The last heading that has reached the top quarter of the window. */
function useCurrent(headings: HTMLElement[]): HTMLElement | undefined {
  const [current, setCurrent] = useState<HTMLElement>();
  useEffect(() => {
    const find = () =>
      setCurrent(headings.findLast((heading) => heading.getBoundingClientRect().top < innerHeight / 4));
    addEventListener("scroll", find, { capture: true });
    return () => removeEventListener("scroll", find, { capture: true });
  }, [headings]);
  return current ?? headings[0];
}

function levelOf(heading: HTMLElement): number {
  return Number(heading.tagName[1]);
}
