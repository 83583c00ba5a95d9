import clsx from "clsx";
import { memo } from "react";
import type { CardSummary } from "@/api/types";
import { useWorkOn } from "@/features/runs/api";
import { CardFace } from "./CardFace";
import type { Lifted } from "./useLift";

interface CardTileProps {
  card: CardSummary;
  row: number;
  offset: number;
  liftedBy?: Lifted["by"];
  isOpen: boolean;
  measure: (element: HTMLElement | null) => void;
}

/** A card in its place in a column. While a pointer carries it, this is the gap that it would drop into. */
export const CardTile = memo(function CardTile({ card, row, offset, liftedBy, isOpen, measure }: CardTileProps) {
  const isWorkedOn = Boolean(useWorkOn(card.id));

  return (
    <li
      ref={measure}
      data-card={card.ref}
      data-index={row}
      data-offset={offset}
      className={clsx("absolute inset-x-0 top-0 scroll-m-4", liftedBy && "z-1 transition-none!")}
      style={{ transform: `translateY(${offset}px)` }}
    >
      <div
        className={clsx(
          "group/card relative touch-manipulation rounded-card border outline-accent transition-colors select-none [-webkit-touch-callout:none]",
          liftedBy === "pointer"
            ? "border-dashed border-accent bg-accent/5 *:opacity-0"
            : [
                "has-[a:focus-visible]:outline-2 hover:border-line-strong",
                isOpen ? "bg-selected" : "bg-card",
                isWorkedOn && "glow",
              ],
          liftedBy === "keyboard" && "shadow-floating motion-safe:rotate-1",
        )}
      >
        <CardFace card={card} />
      </div>
    </li>
  );
});
