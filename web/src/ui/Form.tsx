import { useMutation } from "@tanstack/react-query";
import clsx from "clsx";
import { createContext, type ReactNode, use, useLayoutEffect, useRef, useState } from "react";
import { ApiError } from "@/api/problem";
import { Button, type ButtonProps } from "./Button";
import { Notice } from "./Notice";

/** Reads a named control's text. */
export type FormValues = (name: string) => string;

interface Submission {
  pending: boolean;
  error: Error | null;
  /** The control that the error is about, if this form has it. */
  faultyField?: string;
}

const SubmissionContext = createContext<Submission>({ pending: false, error: null });

interface FormProps {
  onSubmit: (values: FormValues) => Promise<unknown>;
  resetOnSuccess?: boolean;
  className?: string;
  children: ReactNode;
}

/** A form that keeps what was typed when the server refuses it, and shows the reason where it belongs. */
export function Form({ onSubmit, resetOnSuccess, className = "grid gap-4", children }: FormProps) {
  const formRef = useRef<HTMLFormElement>(null);
  const [faultyField, setFaultyField] = useState<string>();
  const { mutate, reset, isPending, error } = useMutation({
    mutationFn: onSubmit,
    onSuccess: () => resetOnSuccess && formRef.current?.reset(),
  });

  useLayoutEffect(() => {
    const field = error instanceof ApiError ? error.field : undefined;
    const control = field ? formRef.current?.elements.namedItem(field) : null;
    setFaultyField(control ? field : undefined);
    if (control instanceof HTMLElement) control.focus();
  }, [error]);

  return (
    <form
      ref={formRef}
      className={clsx("min-w-0", className)}
      onChange={() => error && reset()}
      onSubmit={(event) => {
        event.preventDefault();
        // React would carry the event out of a dialog to a form that holds its trigger.
        event.stopPropagation();
        const data = new FormData(event.currentTarget);
        if (!isPending) mutate((name) => String(data.get(name) ?? ""));
      }}
    >
      <SubmissionContext value={{ pending: isPending, error, faultyField }}>{children}</SubmissionContext>
    </form>
  );
}

/** Shows a refusal that is about no single field. */
export function FormError() {
  const { error, faultyField } = use(SubmissionContext);
  return error && !faultyField ? <Notice tone="failed">{error.message}</Notice> : null;
}

export function SubmitButton(props: ButtonProps) {
  return <Button type="submit" variant="primary" size="field" busy={use(SubmissionContext).pending} {...props} />;
}

/** The end of a form: its error, then any other buttons and the one that submits. */
export function FormActions({ submit, children }: { submit: string; children?: ReactNode }) {
  return (
    <>
      <FormError />
      <div className="flex items-center justify-end gap-2">
        {children}
        <SubmitButton>{submit}</SubmitButton>
      </div>
    </>
  );
}

export function useFieldError(name: string): string | undefined {
  const { error, faultyField } = use(SubmissionContext);
  return faultyField === name ? error?.message : undefined;
}
