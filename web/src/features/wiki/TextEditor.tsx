import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from "react";
import { AttachButton } from "@/features/files/AttachButton";
import type { StoredFile } from "@/features/files/api";
import { FileList } from "@/features/files/FileList";
import { fileUrl } from "@/features/files/fileUrl";
import { formatSize } from "@/features/files/formatSize";
import { UploadTray } from "@/features/files/UploadTray";
import { useUploads } from "@/features/files/useUploads";
import { editorFrameClass, MarkdownInput } from "@/features/markdown/MarkdownInput";
import { useMembers } from "@/features/members/api";
import { Notice } from "@/ui/Notice";
import { tabClass } from "@/ui/Page";
import { PageText } from "./PageText";
import { takingFiles } from "./takingFiles";
import type { Unsaved } from "./usePageDraft";

const MAX_BYTES = 2 * 1024 * 1024;

interface TextEditorProps<Draft> {
  draft: Draft;
  /** Whether the draft would survive a reload. */
  kept: boolean;
  saving: boolean;
  focusOnMount?: boolean;
  onChange: (draft: Draft) => void;
  onSubmit: () => void;
  /** The buttons that end the editing, told whether the draft is fit to be saved. */
  children: (ready: boolean) => ReactNode;
}

export function TextEditor<Draft extends Unsaved>({
  draft,
  kept,
  saving,
  focusOnMount,
  onChange,
  onSubmit,
  children,
}: TextEditorProps<Draft>) {
  const [previewing, setPreviewing] = useState(false);
  // An upload ends long after the render that began it.
  const latest = useRef(draft);
  useLayoutEffect(() => {
    latest.current = draft;
  });
  const uploads = useUploads(async (file) => {
    latest.current = withFile(latest.current, file);
    onChange(latest.current);
  });
  // One that ended after Cancel would bring the draft back.
  const stopUploads = useEffectEvent(uploads.clear);
  useEffect(() => () => stopUploads(), []);
  const bytes = useMemo(() => new TextEncoder().encode(draft.text).length, [draft.text]);
  const ready = bytes <= MAX_BYTES && uploads.uploads.length === 0;

  return (
    <div className="grid grid-cols-1 gap-3">
      <div className={editorFrameClass} {...takingFiles(uploads.add)}>
        <div className="flex items-center gap-1 border-b p-1.5">
          {[false, true].map((isPreview) => (
            <button
              key={String(isPreview)}
              type="button"
              aria-current={isPreview === previewing || undefined}
              className={tabClass}
              onClick={() => setPreviewing(isPreview)}
            >
              {isPreview ? "Preview" : "Write"}
            </button>
          ))}
          <span className="ml-auto text-meta text-muted max-md:hidden">Markdown and @mentions work here</span>
          <span className="max-md:ml-auto">
            <AttachButton onFiles={uploads.add} />
          </span>
        </div>
        {/* Hidden and not removed, so that the caret and Undo are there on coming back. */}
        <div hidden={previewing}>
          <MarkdownInput
            label="Page text"
            placeholder="Start writing…"
            value={draft.text}
            mentionable={useMembers()}
            minRows={12}
            maxRows={22}
            focusOnMount={focusOnMount}
            readOnly={saving}
            suggestBelow
            onChange={(text) => onChange({ ...draft, text })}
            onSubmit={() => ready && !saving && onSubmit()}
          />
        </div>
        {previewing && (
          <div className="min-h-77 px-3 py-2.5">
            {draft.text.trim() ? <PageText text={draft.text} /> : <p className="text-muted">Nothing to preview yet.</p>}
          </div>
        )}
      </div>
      <FileList files={draft.files} onRemove={(file) => onChange(withoutFile(draft, file))} />
      <UploadTray uploads={uploads} />
      {bytes > MAX_BYTES && (
        <Notice tone="failed">
          A page holds 2 MB, and this text is {formatSize(bytes - MAX_BYTES)} over. Move some of it to another page, or
          attach it as a file.
        </Notice>
      )}
      {!kept && (
        <Notice tone="attention">
          This browser has no room to keep your text. Stay on this page until it is saved.
        </Notice>
      )}
      <div className="sticky bottom-0 -my-2 flex flex-wrap items-center justify-end gap-2 bg-canvas py-2">
        {children(ready)}
      </div>
    </div>
  );
}

function withFile<Draft extends Unsaved>(draft: Draft, file: StoredFile): Draft {
  return { ...draft, files: [...draft.files, file], text: draft.text + imageMarkdown(file) };
}

function withoutFile<Draft extends Unsaved>(draft: Draft, file: StoredFile): Draft {
  return {
    ...draft,
    files: draft.files.filter(({ id }) => id !== file.id),
    text: draft.text.replace(imageMarkdown(file), ""),
  };
}

function imageMarkdown({ id, name, is_image }: StoredFile): string {
  return is_image ? `\n\n![${name.replace(/[[\]\\]/g, "")}](${fileUrl(id)})\n` : "";
}
