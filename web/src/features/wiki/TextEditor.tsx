import { type ReactNode, useLayoutEffect, useMemo, useRef } from "react";
import { Editor, editorFrameClass } from "@/features/editor/Editor";
import { imageMarkdown, useEmbedding } from "@/features/editor/useEmbedding";
import type { StoredFile } from "@/features/files/api";
import { FileList } from "@/features/files/FileList";
import { formatSize } from "@/features/files/formatSize";
import { useMembers } from "@/features/members/api";
import { Notice } from "@/ui/Notice";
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
  // An upload ends long after the render that began it, and changes the files and the text in one go.
  const latest = useRef(draft);
  useLayoutEffect(() => {
    latest.current = draft;
  });
  function change(changes: Partial<Unsaved>) {
    latest.current = { ...latest.current, ...changes };
    onChange(latest.current);
  }
  const embedding = useEmbedding(async (file) => change({ files: [...latest.current.files, file] }));
  const remove = (file: StoredFile) =>
    change({
      files: draft.files.filter(({ id }) => id !== file.id),
      text: draft.text.replace(imageMarkdown(file), ""),
    });

  const bytes = useMemo(() => new TextEncoder().encode(draft.text).length, [draft.text]);
  const ready = bytes <= MAX_BYTES && !embedding.isBusy;

  return (
    <div className="grid grid-cols-1 gap-3">
      <div className={editorFrameClass}>
        <Editor
          label="Page text"
          placeholder="Start writing. Type @ to mention someone, or # to link a card or page."
          value={draft.text}
          mentionable={useMembers()}
          minRows={12}
          focusOnMount={focusOnMount}
          readOnly={saving}
          embedding={embedding}
          onChange={(text) => change({ text })}
          onSubmit={() => ready && !saving && onSubmit()}
        />
      </div>
      <FileList files={draft.files} onRemove={remove} />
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
