import copy from "copy-to-clipboard";
import { Check, Copy } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/ui/Button";

interface ShownOnceProps {
  label: string;
  value: string;
  onDone: () => void;
  children: ReactNode;
}

/** A link or token that the server gives out only once. */
export function ShownOnce({ label, value, onDone, children }: ShownOnceProps) {
  const [copied, setCopied] = useState(false);
  return (
    <div className="grid grid-cols-1 gap-4">
      <p className="text-muted">{children}</p>
      <input
        readOnly
        aria-label={label}
        value={value}
        className="input font-mono"
        onFocus={(event) => event.target.select()}
      />
      <div className="flex justify-end gap-2">
        <Button size="field" onClick={onDone}>
          Done
        </Button>
        <Button autoFocus variant="primary" size="field" onClick={async () => setCopied(await copy(value))}>
          {copied ? <Check /> : <Copy />}
          {copied ? "Copied" : "Copy"}
        </Button>
      </div>
    </div>
  );
}
