import { type RefObject, useEffect, useEffectEvent, useRef, useState } from "react";
import { CategoryIcon } from "@/features/cards/CategoryIcon";
import { usePhone } from "@/lib/usePhone";
import { tabClass } from "@/ui/Page";
import { countOf, type Lane } from "./lanes";

interface LaneTabsProps {
  lanes: Lane[];
  scrollerRef: RefObject<HTMLElement | null>;
}

/** A phone shows one column at a time; these tabs say which, and jump to another. */
export function LaneTabs(props: LaneTabsProps) {
  return usePhone() && <Tabs {...props} />;
}

function Tabs({ lanes, scrollerRef }: LaneTabsProps) {
  const tabsRef = useRef<HTMLElement>(null);
  const [current, setCurrent] = useState(0);

  const show = (index: number) => centre(scrollerRef.current, index);
  const showFirstBusyLane = useEffectEvent(() =>
    show(lanes.findIndex((lane) => lane.column.category !== "backlog" && countOf(lane) > 0)),
  );

  useEffect(() => {
    const scroller = scrollerRef.current;
    if (!scroller) return;
    const onScroll = () =>
      setCurrent(
        Math.floor(
          ((scroller.scrollLeft + scroller.clientWidth / 2) / scroller.scrollWidth) * scroller.childElementCount,
        ),
      );
    scroller.addEventListener("scroll", onScroll);
    showFirstBusyLane();
    return () => scroller.removeEventListener("scroll", onScroll);
  }, [scrollerRef]);

  useEffect(() => centre(tabsRef.current, current), [current]);

  return (
    <nav
      ref={tabsRef}
      aria-label="Columns"
      className="relative flex shrink-0 gap-1 overflow-x-auto px-3 pt-2 [scrollbar-width:none]"
    >
      {lanes.map((lane, index) => (
        <button
          key={lane.column.id}
          type="button"
          aria-current={index === current || undefined}
          className={tabClass}
          onClick={() => show(index)}
        >
          <CategoryIcon category={lane.column.category} />
          {lane.column.name}
          <span className="font-normal text-muted tabular-nums">{countOf(lane)}</span>
        </button>
      ))}
    </nav>
  );
}

function centre(scroller: HTMLElement | null, index: number): void {
  const child = scroller?.children[index];
  if (scroller && child instanceof HTMLElement)
    scroller.scrollLeft = child.offsetLeft - (scroller.clientWidth - child.offsetWidth) / 2;
}
