import { useRouter } from "@tanstack/react-router";
import copy from "copy-to-clipboard";
import { Ellipsis, Link2, MailOpen, MessageSquare, Pencil, SmilePlus, SquareKanban, Trash2 } from "lucide-react";
import { useState } from "react";
import { useCan, useMe } from "@/features/members/api";
import { useProjects } from "@/features/projects/api";
import { EmojiPicker } from "@/features/reactions/EmojiPicker";
import { Button, IconButton } from "@/ui/Button";
import { askToConfirm, openDialog } from "@/ui/dialogs";
import { Menu, MenuItem } from "@/ui/Menu";
import { toast, toastError } from "@/ui/toast";
import type { Message } from "./api";
import { useIsArchived } from "./channels";
import { deleteMessage, linkTo, linkToThread, setReaction } from "./messages";

interface MessageActionsProps {
  message: Message;
  isDirect: boolean;
  inThread: boolean;
  onEdit: () => void;
  onMarkUnread?: (number: number) => void;
}

export function MessageActions({ message, isDirect, inThread, onEdit, onMarkUnread }: MessageActionsProps) {
  const router = useRouter();
  const isOpen = !useIsArchived(message.channel_id);
  const isMine = message.author.id === useMe().id;
  const canDelete = (useCan("moderate_comments") && !isDirect) || isMine;
  const hasProjects = useProjects().length > 0;
  const canMakeCard = useCan("create_cards") && hasProjects;
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);

  const copyLink = async () =>
    (await copy(location.origin + router.buildLocation(linkTo(message)).href)) && toast("Link copied");
  const makeCard = () =>
    openDialog(
      import("./MakeCardDialog").then((module) => module.MakeCardDialog),
      { message },
    );
  const confirmDelete = () =>
    askToConfirm({
      title: "Delete this message?",
      description: "Its text and files are removed for good. Replies to it stay.",
      confirm: "Delete",
      onConfirm: () => deleteMessage(message),
    });
  const menuButton = (
    <Button variant="ghost" size="icon" aria-label="Message actions">
      <Ellipsis />
    </Button>
  );

  return (
    <div className="pointer-events-none absolute -top-4 right-3 flex rounded-card border bg-card p-0.5 opacity-0 group-focus-within:pointer-events-auto group-focus-within:opacity-100 group-hover:pointer-events-auto group-hover:opacity-100 has-aria-expanded:opacity-100 max-md:-top-10">
      {isOpen && (
        <IconButton
          label="Add reaction"
          aria-haspopup="menu"
          aria-expanded={anchor !== null}
          onClick={(event) => setAnchor(event.currentTarget)}
        >
          <SmilePlus />
        </IconButton>
      )}
      {isOpen && !inThread && (
        <IconButton label="Reply in thread" onClick={() => router.navigate(linkToThread(message))}>
          <MessageSquare />
        </IconButton>
      )}
      <Menu trigger={menuButton} align="end">
        <MenuItem icon={<Link2 />} onClick={copyLink}>
          Copy link
        </MenuItem>
        {onMarkUnread && (
          <MenuItem icon={<MailOpen />} onClick={() => onMarkUnread(message.number)}>
            Mark unread
          </MenuItem>
        )}
        {isOpen && canMakeCard && (
          <MenuItem icon={<SquareKanban />} onClick={makeCard}>
            Make a card
          </MenuItem>
        )}
        {isOpen && isMine && (
          <MenuItem icon={<Pencil />} onClick={onEdit}>
            Edit
          </MenuItem>
        )}
        {isOpen && canDelete && (
          <MenuItem icon={<Trash2 />} onClick={confirmDelete}>
            Delete
          </MenuItem>
        )}
      </Menu>
      {anchor && (
        <EmojiPicker
          anchor={anchor}
          onClose={() => setAnchor(null)}
          onPick={(emoji) => setReaction(message, emoji, true).catch(toastError)}
        />
      )}
    </div>
  );
}
