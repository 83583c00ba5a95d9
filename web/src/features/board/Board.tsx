import clsx from "clsx";
import { lazy, Suspense, useEffect, useEffectEvent, useRef, useState } from "react";
import type { Project } from "@/api/types";
import { useOpenPicker } from "@/features/cards/pickers";
import { useCommands } from "@/features/commands/useCommands";
import { useCan } from "@/features/members/api";
import { isNarrowed, useBoardFilter } from "@/features/planning/filter";
import { ProjectBar } from "@/features/planning/ProjectBar";
import { usePhone } from "@/lib/usePhone";
import { BoardHeader } from "./BoardHeader";
import { FirstSteps } from "./FirstSteps";
import { LaneTabs } from "./LaneTabs";
import { FoldedLane, LaneView } from "./LaneView";
import { applyEdit, countOf, foldedColumnIds, type Lane, locate } from "./lanes";
import { useBoardKeys } from "./useBoardKeys";
import { refOf, useCardFocus } from "./useCardFocus";
import { useLanes } from "./useLanes";
import { type Lifted, useLift } from "./useLift";
import { usePress } from "./usePress";

const PointerDragging = lazy(() => import("./PointerDragging"));

export function Board({ project, openRef }: { project: Project; openRef?: string }) {
  const scrollerRef = useRef<HTMLDivElement>(null);
  const [addingTo, setAddingTo] = useState<string>();
  const canCreate = useCan("create_cards");
  const canEdit = useCan("edit_cards");
  const { pressRef, pressable } = usePress();
  // Behind a card that was opened by its link, dragging waits until the board is reached for.
  const [isReached, setReached] = useState(!openRef);
  if (!openRef && !isReached) setReached(true);
  const filter = useBoardFilter();
  const lift = useLift();
  const { lifted } = lift;

  const resting = useLanes(project);
  const lanes = lifted ? applyEdit(resting, { card: lifted.card, changes: lifted.place }) : resting;
  const folded = (usePhone() ? [] : foldedColumnIds(resting)).filter(
    (id) => id !== addingTo && !lifted?.visited.includes(id),
  );

  const hasKeyboard = !useOpenPicker(Boolean) && !openRef;
  const { focusedRef, focusCard } = useCardFocus(lanes, {
    enabled: hasKeyboard && lifted?.by !== "pointer",
    followsMoves: true,
  });
  useBoardKeys({ lanes, lift, focusCard, enabled: hasKeyboard });
  useWhenClosed(openRef, focusCard);

  const startAdding = () => setAddingTo(laneForNewCard(lanes)?.column.id);
  useCommands({ create: startAdding }, canCreate && hasKeyboard && !lifted);

  return (
    <>
      <BoardHeader project={project} onNewCard={canCreate ? startAdding : undefined} />
      <ProjectBar project={project} layout="board" search={filter} />
      {!isNarrowed(filter) && (
        <FirstSteps project={project} lanes={resting} onNewCard={canCreate ? startAdding : undefined} />
      )}
      <LaneTabs lanes={lanes} scrollerRef={scrollerRef} />
      <div
        ref={scrollerRef}
        className={clsx(
          "relative flex min-h-0 flex-1 overflow-x-auto px-2 md:pt-1",
          !lifted && "max-md:snap-x max-md:snap-mandatory",
        )}
        {...pressable}
        onPointerEnter={() => setReached(true)}
        onPointerDown={() => lifted?.by === "keyboard" && lift.cancel()}
      >
        {lanes.map((lane) => {
          const { id } = lane.column;
          const onAdd = canCreate ? () => setAddingTo(id) : undefined;
          return folded.includes(id) ? (
            <FoldedLane key={id} column={lane.column} onAdd={onAdd} />
          ) : (
            <LaneView
              key={id}
              projectKey={project.key}
              lane={lane}
              lifted={lifted}
              focusedRef={focusedRef}
              openRef={openRef}
              adding={addingTo === id}
              onAdd={onAdd}
              onStopAdding={() => setAddingTo((now) => (now === id ? undefined : now))}
            />
          );
        })}
      </div>
      <Suspense>{canEdit && isReached && <PointerDragging lanes={lanes} lift={lift} pressRef={pressRef} />}</Suspense>
      <p aria-live="assertive" className="sr-only">
        {lifted && describeLift(lanes, lifted)}
      </p>
    </>
  );
}

function laneForNewCard(lanes: Lane[]): Lane | undefined {
  const focused = locate(lanes, refOf(document.activeElement));
  return focused ? lanes[focused.lane] : (lanes.find(({ column }) => column.category === "todo") ?? lanes[0]);
}

function describeLift(lanes: Lane[], { card }: Lifted): string {
  const position = locate(lanes, card.ref);
  const lane = position && lanes[position.lane];
  if (!lane) return "";
  return `Carrying ${card.ref}: ${lane.column.name}, position ${position.row + 1} of ${countOf(lane)}. Space drops it, Escape puts it back.`;
}

function useWhenClosed(openRef: string | undefined, onClosed: (ref: string) => void): void {
  const previous = useRef(openRef);
  const notify = useEffectEvent(onClosed);
  useEffect(() => {
    if (previous.current && !openRef) notify(previous.current);
    previous.current = openRef;
  }, [openRef]);
}
