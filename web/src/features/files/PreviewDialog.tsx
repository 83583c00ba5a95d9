import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { useState } from "react";
import { buttonClass } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Notice } from "@/ui/Notice";
import { Loaded } from "@/ui/states";
import { type StoredFile, textQuery } from "./api";
import { fileUrl } from "./fileUrl";
import { formatSize } from "./formatSize";

/** Laying out more than this would freeze the tab. */
const MAX_SHOWN = 100_000;

export function PreviewDialog({ file, onClose }: { file: StoredFile; onClose: () => void }) {
  return (
    <Dialog wide title={file.name} description={formatSize(file.size)} onClose={onClose}>
      <div className="grid grid-cols-1 gap-4">
        {file.is_image ? <ImagePreview file={file} /> : <TextPreview file={file} />}
        <a
          href={fileUrl(file.id)}
          download={file.name}
          className={`${buttonClass({ size: "field" })} justify-self-end`}
        >
          <Download />
          Download
        </a>
      </div>
    </Dialog>
  );
}

function ImagePreview({ file }: { file: StoredFile }) {
  const [broken, setBroken] = useState(false);
  if (broken) return <Notice>This image cannot be shown. It is damaged, or has been removed.</Notice>;
  return (
    <a href={fileUrl(file.id)} target="_blank" rel="noreferrer" title="Open at full size" className="mx-auto">
      <img
        src={fileUrl(file.id)}
        alt={file.name}
        className="max-h-[60vh] rounded-card border"
        onError={() => setBroken(true)}
      />
    </a>
  );
}

function TextPreview({ file }: { file: StoredFile }) {
  return (
    <Loaded query={useQuery(textQuery(file.id))}>
      {({ status, text, reason }) => {
        if (status === "pending") return <Notice>The text is being read. It will appear here.</Notice>;
        if (status === "unreadable") return <Notice>{reason}</Notice>;
        return (
          <>
            <section
              aria-label="Text of the file"
              // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
              tabIndex={0}
              className="max-h-[55vh] overflow-y-auto rounded-card border bg-frame p-3 whitespace-pre-wrap wrap-anywhere"
            >
              {text.slice(0, MAX_SHOWN)}
            </section>
            {text.length > MAX_SHOWN && <Notice>This is only the beginning. Download the file to read it all.</Notice>}
            {reason && <Notice>{reason}</Notice>}
          </>
        );
      }}
    </Loaded>
  );
}
