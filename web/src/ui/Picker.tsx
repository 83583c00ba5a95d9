import { Menu } from "@base-ui/react/menu";
import type { ReactNode } from "react";

export interface PickerPlacement {
  anchor: HTMLElement;
  onClose: () => void;
}

/** A menu that narrows as you type, open beside `anchor` for as long as it is rendered. */
export function Picker({ label, anchor, onClose, children }: PickerPlacement & { label: string; children: ReactNode }) {
  return (
    <Menu.FilterProvider autoHighlight>
      <Menu.Root open onOpenChange={onClose}>
        <Menu.Portal>
          <Menu.Positioner anchor={anchor} align="start" sideOffset={4} collisionPadding={12}>
            <Menu.Popup
              aria-label={label}
              finalFocus={() => anchor}
              className="floating flex max-h-[min(28rem,var(--available-height))] w-72 flex-col"
            >
              <Menu.Input
                aria-label={label}
                placeholder={`${label}…`}
                className="h-row shrink-0 border-b px-3 outline-none"
              />
              <Menu.Empty className="px-3 pt-3 pb-1 text-muted empty:hidden">Nothing matches.</Menu.Empty>
              <Menu.List aria-label={label} className="overflow-y-auto p-1 outline-none">
                {children}
              </Menu.List>
            </Menu.Popup>
          </Menu.Positioner>
        </Menu.Portal>
      </Menu.Root>
    </Menu.FilterProvider>
  );
}
