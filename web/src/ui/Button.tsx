import clsx from "clsx";
import { LoaderCircle } from "lucide-react";
import type { ComponentProps } from "react";
import { Tooltip } from "./Tooltip";

const variants = {
  primary: "bg-accent text-inverse hover:bg-accent/90 disabled:bg-selected disabled:text-muted",
  secondary: "border border-line-strong bg-card hover:bg-frame disabled:text-muted",
  ghost: "text-muted hover:bg-hover hover:text-ink data-popup-open:bg-hover",
  danger: "bg-failed text-inverse hover:bg-failed/90",
};

const sizes = {
  control: "h-control px-2.5 max-md:px-3.5",
  field: "h-field px-3 max-md:px-4",
  large: "h-10 px-4 max-md:h-11",
  icon: "size-control",
};

interface Look {
  variant?: keyof typeof variants;
  size?: keyof typeof sizes;
}

export type ButtonProps = ComponentProps<"button"> & Look & { busy?: boolean };

export function Button({ variant, size, busy, className, children, onClick, ...props }: ButtonProps) {
  return (
    <button
      type="button"
      className={clsx(buttonClass({ variant, size }), className)}
      // Disabling a busy button would throw its focus away.
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...props}
    >
      {busy && <LoaderCircle className="animate-spin" />}
      {children}
    </button>
  );
}

export function IconButton({ label, shortcut, ...props }: ButtonProps & { label: string; shortcut?: string }) {
  return (
    <Tooltip label={label} shortcut={shortcut}>
      <Button variant="ghost" size="icon" aria-label={label} {...props} />
    </Tooltip>
  );
}

/** Dresses a link as a button. */
export function buttonClass({ variant = "secondary", size = "control" }: Look = {}): string {
  return clsx(
    "inline-flex shrink-0 items-center justify-center gap-1.5 rounded-control font-medium whitespace-nowrap transition-colors select-none",
    variants[variant],
    sizes[size],
  );
}
