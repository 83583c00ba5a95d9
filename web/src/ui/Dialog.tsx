import { Dialog as Base } from "@base-ui/react/dialog";
import clsx from "clsx";
import { X } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { buttonClass } from "./Button";

interface DialogProps {
  title: string;
  description?: string;
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. A stray click outside does not throw away what was typed. */
export function Dialog({ title, description, wide, onClose, children }: DialogProps) {
  const popupRef = useRef<HTMLDivElement>(null);
  return (
    <Base.Root open onOpenChange={onClose} disablePointerDismissal>
      <Base.Portal>
        <Base.Backdrop className="fixed inset-0 animate-appear bg-scrim" />
        <Base.Viewport className="fixed inset-0 flex flex-col items-center overflow-y-auto md:px-4 md:py-[7vh]">
          <Base.Popup
            ref={popupRef}
            initialFocus={() =>
              popupRef.current?.querySelector<HTMLElement>("input:not([hidden]), select") ?? popupRef.current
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
