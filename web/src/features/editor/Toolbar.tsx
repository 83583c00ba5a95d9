import { Toolbar as Base } from "@base-ui/react/toolbar";
import type { Editor } from "@tiptap/core";
import { useEditorState } from "@tiptap/react";
import clsx from "clsx";
import { FileCode, Link } from "lucide-react";
import { useState } from "react";
import { AttachButton } from "@/features/files/AttachButton";
import { keepFocus } from "@/lib/keyboard";
import { type ButtonProps, IconButton } from "@/ui/Button";
import { blockFormats, type Format, tableFormats, textFormats } from "./formats";
import { LinkField } from "./LinkField";

interface ToolbarProps {
  editor: Editor;
  /** It shows above the editor, and only while there is something to format. */
  floats: boolean;
  onFiles?: (files: File[]) => void;
  onShowSource: () => void;
}

export function Toolbar({ editor, floats, onFiles, onShowSource }: ToolbarProps) {
  const [isLinking, setLinking] = useState(false);
  const { inTable, inLink, hasSelection, switchedOn } = useEditorState({
    editor,
    selector: () => ({
      inTable: editor.isActive("table"),
      inLink: editor.isActive("link"),
      hasSelection: !editor.state.selection.empty && !editor.isEmpty,
      switchedOn: [...textFormats, ...blockFormats].filter(({ isOn }) => isOn?.(editor)).map(({ label }) => label),
    }),
  });
  if (floats && !hasSelection && !inTable && !isLinking) return null;

  const button = ({ label, Icon, isOn, apply }: Format) => (
    <Tool
      key={label}
      label={label}
      size={Icon ? "icon" : "control"}
      aria-pressed={isOn && switchedOn.includes(label)}
      onClick={() => apply(editor.chain().focus(), editor).run()}
    >
      {Icon ? <Icon /> : label}
    </Tool>
  );
  const frameClass = clsx(
    "flex items-center gap-0.5 overflow-x-auto p-1 md:flex-wrap",
    floats
      ? "floating absolute bottom-full left-0 z-10 mb-1.5 max-w-full not-group-focus-within/editor:hidden"
      : "sticky top-0 z-1 rounded-t-card border-b bg-card",
  );
  if (isLinking) return <LinkField editor={editor} className={frameClass} onClose={() => setLinking(false)} />;
  return (
    <Base.Root aria-label="Formatting" className={frameClass}>
      {textFormats.map(button)}
      <Tool label="Link" aria-pressed={inLink} onClick={() => setLinking(true)}>
        <Link />
      </Tool>
      <Base.Separator className="mx-1 h-4 border-l" />
      {(inTable ? tableFormats : blockFormats).map(button)}
      <span className="flex-1" />
      {onFiles && <AttachButton onFiles={onFiles} />}
      <Tool label="Edit as markdown" onClick={onShowSource}>
        <FileCode />
      </Tool>
    </Base.Root>
  );
}

function Tool(props: ButtonProps & { label: string }) {
  const tool = (
    <IconButton {...props} className="aria-pressed:bg-selected aria-pressed:text-ink" onMouseDown={keepFocus} />
  );
  return <Base.Button render={tool} />;
}
