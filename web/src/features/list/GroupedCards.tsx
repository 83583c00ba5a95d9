import { List, ListFilter } from "lucide-react";
import { useEffect, useMemo, useState } from "react";
import type { Project } from "@/api/types";
import { useCardFocus } from "@/features/board/useCardFocus";
import { useCan } from "@/features/members/api";
import { isNarrowed, type ListSearch } from "@/features/planning/filter";
import { useShow } from "@/features/planning/ProjectBar";
import { plural } from "@/lib/text";
import { Button } from "@/ui/Button";
import { Empty } from "@/ui/states";
import { BulkBar } from "./BulkBar";
import { CardList } from "./CardList";
import { Tick } from "./ListRows";
import { type Group, rowsOf } from "./rows";
import { type Carry, useCarry } from "./useCarry";
import { useListKeys } from "./useListKeys";
import { MOST_SELECTED, useSelection } from "./useSelection";

export interface ListProps {
  project: Project;
  search: ListSearch;
}

/** How the list was last left, for when a card that was opened from it closes. */
let leftAt: { address: string; foldedIds: string[]; focusedRef?: string } | undefined;

export function GroupedCards({ project, search, groups }: ListProps & { groups: Group[] }) {
  const address = project.id + JSON.stringify(search);
  const [resumed] = useState(leftAt?.address === address ? leftAt : undefined);
  const [foldedIds, setFoldedIds] = useState(resumed?.foldedIds ?? []);
  const rows = useMemo(() => rowsOf(groups, foldedIds), [groups, foldedIds]);
  const cards = useMemo(() => rows.flatMap((row) => row.card ?? []), [rows]);
  const total = groups.reduce((sum, group) => sum + group.count, 0);

  const canEdit = useCan("edit_cards");
  const selection = useSelection(cards);
  const carry = useCarry(rows);
  const { focusedRef, focusCard } = useCardFocus([{ cards }], {
    enabled: !carry.carried,
    firstRef: resumed?.focusedRef,
  });
  useListKeys({ rows, cards, carry, selection, focusCard });
  useEffect(() => {
    leftAt = { address, foldedIds, focusedRef };
  }, [address, foldedIds, focusedRef]);

  if (total === 0 && groups.every((group) => group.complete)) return <NoCards project={project} search={search} />;
  const hasAll = cards.length > 0 && selection.refs.length >= Math.min(cards.length, MOST_SELECTED);
  return (
    <>
      <div className="row min-h-row shrink-0 gap-2.5 border-b text-muted">
        {canEdit && (
          <Tick
            label={cards.length > MOST_SELECTED ? `Select the first ${MOST_SELECTED}` : "Select all that are shown"}
            checked={hasAll}
            onChange={hasAll ? selection.clear : selection.selectAll}
          />
        )}
        {total > 0 && plural(total, "card")}
      </div>
      <CardList
        rows={rows}
        carry={carry}
        selection={selection}
        focusedRef={focusedRef}
        foldedIds={foldedIds}
        onFold={(id) => setFoldedIds((ids) => (ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]))}
      />
      {selection.refs.length > 0 && <BulkBar project={project} refs={selection.refs} />}
      <p aria-live="assertive" className="sr-only">
        {describeCarry(carry)}
      </p>
    </>
  );
}

function NoCards({ project, search }: ListProps) {
  const show = useShow(project);
  return isNarrowed(search) ? (
    <Empty icon={<ListFilter />} action={<Button onClick={() => show("list", {})}>Clear the filter</Button>}>
      No card matches this filter.
    </Empty>
  ) : (
    <Empty icon={<List />} action={<Button onClick={() => show("board", {})}>Go to the board</Button>}>
      This project has no cards yet.
    </Empty>
  );
}

function describeCarry({ carried }: Carry): string {
  if (!carried) return "";
  const { group, card: above } = carried.target;
  const place = above ? `, below ${above.ref}` : group.ranked ? ", at the top" : "";
  return `Carrying ${carried.card.ref}: ${group.heading?.label}${place}. Space drops it, Escape puts it back.`;
}
