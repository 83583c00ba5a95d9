import { SmilePlus } from "lucide-react";
import { IconButton } from "@/ui/Button";
import { openDialog } from "@/ui/dialogs";
import { toastError } from "@/ui/toast";
import type { SetReaction } from "./ReactionChips";

export function AddReaction({ label, onSet }: { label: string; onSet: SetReaction }) {
  const openPicker = (anchor: HTMLElement) =>
    openDialog(
      import("./EmojiPicker").then((module) => module.EmojiPicker),
      { anchor, onPick: (emoji) => onSet(emoji, true).catch(toastError) },
    );
  return (
    <IconButton label={label} aria-haspopup="menu" onClick={(event) => openPicker(event.currentTarget)}>
      <SmilePlus />
    </IconButton>
  );
}
