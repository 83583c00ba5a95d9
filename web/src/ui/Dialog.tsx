import { Dialog as Base } from "@base-ui/react/dialog";
import clsx from "clsx";
import { X } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { Button, buttonClass } from "./Button";
import { Notice } from "./Notice";
import { useTypingGuard } from "./useTypingGuard";

interface DialogProps {
  title: string;
  description?: string;
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. A stray click outside does nothing, and Escape asks before it loses typed text. */
export function Dialog({ title, description, wide, onClose, children }: DialogProps) {
  const popupRef = useRef<HTMLDivElement>(null);
  const guard = useTypingGuard(onClose);
  return (
    <Base.Root open onOpenChange={guard.requestClose} disablePointerDismissal>
      <Base.Portal>
        <Base.Backdrop className="fixed inset-0 animate-appear bg-scrim" />
        <Base.Viewport className="fixed inset-0 flex flex-col items-center overflow-y-auto md:px-4 md:py-[7vh]">
          <Base.Popup
            ref={popupRef}
            {...guard.listeners}
            initialFocus={() =>
              popupRef.current?.querySelector<HTMLElement>("input:not([hidden]), select, textarea") ?? popupRef.current
            }
            className={clsx(
              "relative w-full animate-appear rounded-dialog bg-card p-6 shadow-floating outline-none max-md:mt-auto max-md:rounded-b-none max-md:p-4",
              wide ? "md:max-w-150" : "md:max-w-110",
            )}
          >
            <div className="mb-5 grid gap-1 pr-9 wrap-anywhere">
              <Base.Title className="text-section font-semibold">{title}</Base.Title>
              {description && <Base.Description className="text-muted">{description}</Base.Description>}
            </div>
            {guard.isAsking && <DiscardQuestion onKeep={guard.keepEditing} onDiscard={onClose} />}
            {children}
            <Base.Close
              aria-label="Close"
              className={clsx(
                buttonClass({ variant: "ghost", size: "icon" }),
                "absolute top-1.5 right-1.5 md:top-5.5 md:right-5",
              )}
            >
              <X />
            </Base.Close>
          </Base.Popup>
        </Base.Viewport>
      </Base.Portal>
    </Base.Root>
  );
}

function DiscardQuestion({ onKeep, onDiscard }: { onKeep: () => void; onDiscard: () => void }) {
  const answers = (
    <div className="flex gap-2">
      <Button autoFocus onClick={onKeep}>
        Keep editing
      </Button>
      <Button variant="danger" onClick={onDiscard}>
        Discard
      </Button>
    </div>
  );
  return (
    <div className="mb-5">
      <Notice tone="attention" action={answers}>
        Discard what you typed?
      </Notice>
    </div>
  );
}
