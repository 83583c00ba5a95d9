import type { CardSummary } from "@/api/types";
import { formatDay, today } from "@/lib/time";
import { Tag } from "@/ui/Tag";

const MOST_LABELS = 3;

/** What a card shows of its plan in passing. It renders nothing for a card that has none. */
export function CardMarks({ card }: { card: CardSummary }) {
  const open = !["done", "cancelled"].includes(card.column.category);
  const overdue = open && card.due_on !== null && card.due_on < today();
  return (
    <>
      {card.blocked && open && <Tag tone="attention">Blocked</Tag>}
      {card.due_on && (
        <Tag tone={overdue ? "attention" : "neutral"}>
          {overdue ? "Was due" : "Due"} {formatDay(card.due_on)}
        </Tag>
      )}
      {card.labels.slice(0, MOST_LABELS).map((label) => (
        <Tag key={label} className="max-w-28 border-transparent bg-selected">
          <span className="truncate">{label}</span>
        </Tag>
      ))}
      {card.labels.length > MOST_LABELS && <Tag>+{card.labels.length - MOST_LABELS}</Tag>}
    </>
  );
}
