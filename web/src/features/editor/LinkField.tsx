import type { Editor } from "@tiptap/core";
import { useState } from "react";
import { onEnterOrEscape } from "@/lib/keyboard";
import { Button } from "@/ui/Button";

/** Sets the address of the selected text or of the link at the caret. An empty address removes the link. */
export function LinkField({ editor, className, onClose }: { editor: Editor; className: string; onClose: () => void }) {
  const [address, setAddress] = useState<string>(editor.getAttributes("link").href ?? "");
  const typed = address.trim();
  const href = /^([a-z][a-z0-9+-]*:(?!\d)|[/#])/i.test(typed) ? typed : `https://${typed}`;
  const isAllowed =
    !typed || editor.can().setLink({ href }) || editor.can().chain().selectAll().setLink({ href }).run();

  function close() {
    editor.view.focus();
    onClose();
  }

  function apply() {
    if (!isAllowed) return;
    const chain = editor.chain().extendMarkRange("link");
    if (!typed) chain.unsetLink();
    else if (editor.state.selection.empty && !editor.isActive("link"))
      chain.insertContent({ type: "text", text: typed, marks: [{ type: "link", attrs: { href } }] });
    else chain.setLink({ href });
    chain.run();
    close();
  }

  return (
    <div className={className}>
      <input
        // biome-ignore lint/a11y/noAutofocus: it was just asked for
        autoFocus
        aria-label="Link address"
        aria-invalid={!isAllowed}
        placeholder="https://…"
        value={address}
        className="h-control w-72 min-w-0 flex-1 px-2 outline-none"
        onChange={({ target }) => setAddress(target.value)}
        onKeyDown={onEnterOrEscape(apply, close)}
      />
      <Button variant="ghost" onClick={close}>
        Cancel
      </Button>
      <Button disabled={!isAllowed} onClick={apply}>
        {typed ? "Set link" : "No link"}
      </Button>
    </div>
  );
}
