import { useCallback, useEffect, useRef } from "react";

const NEAR_END = 48;

/** Keeps a scroller at its end as its content grows: from when `follow` is called or the reader gets there, until they scroll up. */
export function useFollowEnd() {
  const scrollerRef = useRef<HTMLDivElement>(null);
  const following = useRef(false);

  useEffect(() => {
    const scroller = scrollerRef.current;
    const content = scroller?.firstElementChild;
    if (!scroller || !content) return;

    let lastTop = scroller.scrollTop;
    const onScroll = () => {
      const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_END;
      following.current = atEnd || (following.current && scroller.scrollTop >= lastTop);
      lastTop = scroller.scrollTop;
    };
    // What the reader unfolds or starts to edit must stay where they clicked.
    const onPointerDown = () => {
      following.current = false;
    };
    const growth = new ResizeObserver(() => following.current && scroller.scrollTo({ top: scroller.scrollHeight }));

    growth.observe(content);
    scroller.addEventListener("scroll", onScroll);
    content.addEventListener("pointerdown", onPointerDown);
    return () => {
      growth.disconnect();
      scroller.removeEventListener("scroll", onScroll);
      content.removeEventListener("pointerdown", onPointerDown);
    };
  }, []);

  const follow = useCallback(() => {
    following.current = true;
  }, []);

  return { scrollerRef, follow };
}
