import clsx from "clsx";
import { ChevronDown } from "lucide-react";
import { type ComponentProps, type ReactNode, useId } from "react";
import { useFieldError } from "./Form";

interface FieldProps {
  label: string;
  /** The API's name for the value, so that a refusal lands under this field. */
  name: string;
  hint?: ReactNode;
  className?: string;
}

interface ControlProps {
  id: string;
  name: string;
  "aria-invalid": boolean;
  "aria-describedby": string;
}

export function TextField({ label, name, hint, className, ...input }: FieldProps & ComponentProps<"input">) {
  return (
    <Field {...{ label, name, hint, className }}>
      {(control) => <input className="input" autoComplete="off" {...control} {...input} />}
    </Field>
  );
}

export function SelectField({ label, name, hint, className, ...select }: FieldProps & ComponentProps<"select">) {
  return <Field {...{ label, name, hint, className }}>{(control) => <Select {...control} {...select} />}</Field>;
}

export function Field({
  label,
  name,
  hint,
  className,
  children,
}: FieldProps & { children: (control: ControlProps) => ReactNode }) {
  const id = useId();
  const error = useFieldError(name);
  return (
    <div className={clsx("grid min-w-0 grid-cols-1 content-start gap-1.5", className)}>
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      {children({ id, name, "aria-invalid": Boolean(error), "aria-describedby": `${id}-note` })}
      <p
        id={`${id}-note`}
        role={error ? "alert" : undefined}
        className={clsx("text-meta empty:hidden", error ? "text-failed" : "text-muted")}
      >
        {error ?? hint}
      </p>
    </div>
  );
}

/** Two fields side by side, or stacked on a phone. */
export function FieldPair({ children }: { children: ReactNode }) {
  return <div className="grid gap-4 md:grid-cols-2">{children}</div>;
}

export function Select({ className, ...props }: ComponentProps<"select">) {
  return (
    <span className={clsx("relative block", className)}>
      <select className="input appearance-none truncate pr-7" {...props} />
      <ChevronDown className="pointer-events-none absolute inset-y-0 right-2 my-auto size-3.5 text-muted" />
    </span>
  );
}

/** The options of a select, from a table of values and their labels. */
export function Options({ labels }: { labels: Record<string, string> }) {
  return Object.entries(labels).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}
