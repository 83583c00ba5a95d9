import { useMutation } from "@tanstack/react-query";
import { Square, SquareCheck } from "lucide-react";
import { type ComponentProps, createContext, use } from "react";
import type { ExtraProps } from "react-markdown";
import { toastError } from "@/ui/toast";

/** Given where tasks can be ticked. `onChange` gets the whole text, with one mark changed. */
export const Ticking = createContext<{ text: string; onChange: (text: string) => void } | undefined>(undefined);

/** Lets the tasks in a text be ticked. The tick shows while it is being saved. */
export function useTicking(saved: string, save: (text: string) => Promise<unknown>) {
  const saving = useMutation({ mutationFn: save, onError: toastError });
  return {
    text: saving.isPending ? saving.variables : saved,
    onChange: (ticked: string) => void (saving.isPending || saving.mutate(ticked)),
  };
}

/** Where the nearest list item starts in the text. */
const ItemStart = createContext<number | undefined>(undefined);

export function ListItem({ node, ...props }: ComponentProps<"li"> & ExtraProps) {
  return (
    <ItemStart value={node?.position?.start.offset}>
      <li {...props} />
    </ItemStart>
  );
}

export function TaskBox({ checked }: ComponentProps<"input">) {
  const ticking = use(Ticking);
  const start = use(ItemStart);
  if (!ticking || start === undefined) {
    return checked ? (
      <SquareCheck aria-label="Done" className="text-done" />
    ) : (
      <Square aria-label="Not done" className="text-muted" />
    );
  }
  const { text, onChange } = ticking;
  const mark = text.indexOf("[", start) + 1;
  return (
    <input
      type="checkbox"
      aria-label={
        text
          .slice(mark + 2)
          .trimStart()
          .split("\n", 1)[0]
      }
      checked={checked}
      className="absolute top-1 -left-5.5 size-4 cursor-pointer accent-accent"
      onChange={() => onChange(text.slice(0, mark) + (checked ? " " : "x") + text.slice(mark + 1))}
    />
  );
}
