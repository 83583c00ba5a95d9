import { Menu } from "@base-ui/react/menu";
import type { ReactNode } from "react";
import { usePhone } from "@/lib/usePhone";

export interface PickerPlacement {
  anchor: HTMLElement;
  onClose: () => void;
}

type PickerProps = PickerPlacement & { label: string; children: ReactNode };

/** A menu that narrows as you type, open beside `anchor` for as long as it is rendered. */
export function Picker({ children, ...popup }: PickerProps) {
  const { label } = popup;

  // On a phone, a filter would raise the keyboard over the choices.
  if (usePhone()) {
    return (
      <Popup {...popup}>
        <div className="overflow-y-auto p-1">{children}</div>
      </Popup>
    );
  }
  return (
    <Menu.FilterProvider autoHighlight>
      <Popup {...popup}>
        <Menu.Input
          aria-label={label}
          placeholder={`${label}…`}
          className="h-row shrink-0 border-b px-3 outline-none"
        />
        <Menu.Empty className="px-3 pt-3 pb-1 text-muted empty:hidden">Nothing matches.</Menu.Empty>
        <Menu.List aria-label={label} className="overflow-y-auto p-1 outline-none">
          {children}
        </Menu.List>
      </Popup>
    </Menu.FilterProvider>
  );
}

function Popup({ label, anchor, onClose, children }: PickerProps) {
  return (
    <Menu.Root open onOpenChange={onClose}>
      <Menu.Portal>
        <Menu.Positioner anchor={anchor} align="start" sideOffset={4} collisionPadding={12}>
          <Menu.Popup
            aria-label={label}
            finalFocus={() => anchor}
            className="floating flex max-h-[min(28rem,var(--available-height))] w-68 flex-col"
          >
            {children}
          </Menu.Popup>
        </Menu.Positioner>
      </Menu.Portal>
    </Menu.Root>
  );
}
