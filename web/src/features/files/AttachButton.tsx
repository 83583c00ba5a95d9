import { Paperclip } from "lucide-react";
import { useRef } from "react";
import { Button, IconButton } from "@/ui/Button";

interface AttachButtonProps {
  onFiles: (files: File[]) => void;
  /** Words beside the paperclip, where there is room for them. */
  children?: string;
}

export function AttachButton({ onFiles, children }: AttachButtonProps) {
  const inputRef = useRef<HTMLInputElement>(null);
  const pick = () => inputRef.current?.click();
  return (
    <>
      {children ? (
        <Button variant="ghost" onClick={pick}>
          <Paperclip />
          {children}
        </Button>
      ) : (
        <IconButton label="Attach files" onClick={pick}>
          <Paperclip />
        </IconButton>
      )}
      <input
        ref={inputRef}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Otherwise picking the same file again would be no change.
          target.value = "";
        }}
      />
    </>
  );
}
