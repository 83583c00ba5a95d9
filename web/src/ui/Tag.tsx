import clsx from "clsx";
import type { ComponentProps } from "react";

const tones = { neutral: "border-line-strong text-muted", attention: "border-attention/40 text-attention" };

export function Tag({ tone = "neutral", className, ...props }: ComponentProps<"span"> & { tone?: keyof typeof tones }) {
  return (
    <span
      className={clsx(
        "inline-flex h-4.5 shrink-0 items-center rounded-tag border px-1 text-meta font-medium whitespace-nowrap",
        tones[tone],
        className,
      )}
      {...props}
    />
  );
}
