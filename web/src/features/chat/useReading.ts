import { useCallback, useEffect, useState, useSyncExternalStore } from "react";
import { toastError } from "@/ui/toast";
import type { Channel } from "./api";
import { updateReading } from "./channels";

export type Reading = ReturnType<typeof useReading>;

/** Moves the read mark along with what is on screen, and keeps the unread line where it was when the reader came. */
export function useReading({ id, read_number, unread }: Channel, isOnScreen: boolean) {
  const isLooking = useSyncExternalStore(onAttentionChange, () => document.hasFocus()) && isOnScreen;
  const [firstUnread, setFirstUnread] = useState(unread > 0 ? read_number + 1 : undefined);
  const [seen, setSeen] = useState(0);
  // After "Mark unread", the mark stays put until the channel is opened again.
  const [isHeld, setHeld] = useState(false);

  if (!isLooking && unread > 0 && firstUnread !== read_number + 1) setFirstUnread(read_number + 1);

  useEffect(() => {
    // If this is lost, the next message or scroll makes up for it.
    if (isLooking && !isHeld && seen > 0) updateReading(id, { read_up_to: seen }).catch(() => {});
  }, [id, isLooking, isHeld, seen]);

  const markUnread = useCallback(
    (number: number) => {
      setHeld(true);
      setFirstUnread(number);
      updateReading(id, { unread_from: number }).catch(toastError);
    },
    [id],
  );
  const onSeen = (number: number) => number > read_number && setSeen(number);

  return { firstUnread, unread, onSeen, markUnread };
}

function onAttentionChange(notify: () => void) {
  const listening = new AbortController();
  for (const type of ["focus", "blur"]) addEventListener(type, notify, { signal: listening.signal });
  return () => listening.abort();
}
