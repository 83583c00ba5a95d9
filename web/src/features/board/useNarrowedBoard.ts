import { useEffect, useId, useLayoutEffect } from "react";
import { readFilter } from "@/features/planning/filter";
import { narrowBoard } from "./columnQuery";

let holder: string | undefined;

/** Keeps the columns under an address's filter while the component is mounted. With none, the last filter stays. */
export function useNarrowedBoard(search: object | undefined): void {
  const id = useId();
  useLayoutEffect(() => {
    holder = id;
    if (search) narrowBoard(readFilter(search));
  }, [id, search]);
  useEffect(
    () => () => {
      // Between the board and the list, the next view has taken over by now.
      if (holder === id) narrowBoard({});
    },
    [id],
  );
}
