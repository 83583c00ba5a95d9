import { Menu as Base } from "@base-ui/react/menu";
import { Check } from "lucide-react";
import type { ReactElement, ReactNode } from "react";

interface MenuProps {
  trigger: ReactElement;
  align?: "start" | "end";
  children: ReactNode;
}

export function Menu({ trigger, align = "start", children }: MenuProps) {
  return (
    <Base.Root>
      <Base.Trigger render={trigger} />
      <Base.Portal>
        <Base.Positioner align={align} sideOffset={4}>
          <Base.Popup className="floating max-h-(--available-height) min-w-52 overflow-y-auto p-1">
            {children}
          </Base.Popup>
        </Base.Positioner>
      </Base.Portal>
    </Base.Root>
  );
}

interface MenuItemProps {
  icon?: ReactNode;
  /** What typing matches, when it is more than the visible text. */
  label?: string;
  onClick: () => void;
  children: ReactNode;
}

export function MenuItem({ icon, children, ...props }: MenuItemProps) {
  return (
    <Base.Item className="menu-item" {...props}>
      <ItemIcon>{icon}</ItemIcon>
      {children}
    </Base.Item>
  );
}

/** A set of MenuChoice items, of which the one with `value` is ticked. */
export function MenuChoices({ value, children }: { value: string; children: ReactNode }) {
  return <Base.RadioGroup value={value}>{children}</Base.RadioGroup>;
}

export function MenuChoice({ icon, children, ...props }: MenuItemProps & { value: string }) {
  return (
    <Base.RadioItem className="menu-item" closeOnClick {...props}>
      <ItemIcon>{icon}</ItemIcon>
      {children}
      <Base.RadioItemIndicator className="ml-auto">
        <Check />
      </Base.RadioItemIndicator>
    </Base.RadioItem>
  );
}

/** A later part of a menu, under a hairline. It hides when a filter leaves it empty. */
export function MenuSection({ label, children }: { label?: string; children: ReactNode }) {
  return (
    <Base.Group className="-mx-1 mt-1 border-t px-1 pt-1 first:mt-0 first:border-0 first:pt-0">
      {label && <Base.GroupLabel className="px-2 py-1.5 text-meta text-muted">{label}</Base.GroupLabel>}
      {children}
    </Base.Group>
  );
}

function ItemIcon({ children }: { children: ReactNode }) {
  return <span className="flex w-5 shrink-0 justify-center text-muted">{children}</span>;
}
