import { Plus, X } from "lucide-react";
import { useState } from "react";
import type { Member } from "@/api/types";
import { useCan, useMe, useMembers } from "@/features/members/api";
import { MemberSummary, memberItem } from "@/features/members/MemberName";
import { Button, IconButton } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { MenuItem } from "@/ui/Menu";
import { Picker } from "@/ui/Picker";
import { Tag } from "@/ui/Tag";
import { toastError } from "@/ui/toast";
import type { Channel } from "./api";
import { setMembership, useManages, useParticipants } from "./channels";

export function MembersDialog({ channel, onClose }: { channel: Channel; onClose: () => void }) {
  const me = useMe();
  const manages = useManages(channel);
  const inside = useParticipants(channel.id);
  const addable = useMembers().filter(
    ({ id, role }) => (manages || role !== "guest") && !inside.some((member) => member.id === id),
  );
  const canAdd = useCan("create_channels") && addable.length > 0;
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const move = ({ id }: Member, belongs: boolean) => setMembership(channel.id, id, belongs).catch(toastError);

  return (
    <Dialog
      title={`Members of #${channel.name}`}
      description="Members can read all that was ever said here."
      onClose={onClose}
    >
      <ul className="rows">
        {inside.map((member) => (
          <li key={member.id} className="row">
            <MemberSummary member={member} />
            {member.role === "guest" && <Tag tone="attention">Guest</Tag>}
            {manages && member.id !== me.id && (
              <IconButton label={`Remove ${member.name}`} onClick={() => move(member, false)}>
                <X />
              </IconButton>
            )}
          </li>
        ))}
      </ul>
      {canAdd && (
        <Button className="mt-4" aria-haspopup="menu" onClick={(event) => setAnchor(event.currentTarget)}>
          <Plus /> Add member
        </Button>
      )}
      {anchor && (
        <Picker label="Add member" anchor={anchor} onClose={() => setAnchor(null)}>
          {addable.map((member) => (
            <MenuItem key={member.id} {...memberItem(member)} onClick={() => move(member, true)} />
          ))}
        </Picker>
      )}
    </Dialog>
  );
}
