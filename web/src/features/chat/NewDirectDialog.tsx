import { useState } from "react";
import type { Member } from "@/api/types";
import { useMe, useMembers } from "@/features/members/api";
import { MemberSummary } from "@/features/members/MemberName";
import { onEnterOrEscape } from "@/lib/keyboard";
import { Dialog } from "@/ui/Dialog";
import { toastError } from "@/ui/toast";
import { openDirect, useOpenChannel } from "./channels";

export function NewDirectDialog({ onClose }: { onClose: () => void }) {
  const me = useMe();
  const open = useOpenChannel();
  const [typed, setTyped] = useState("");
  const people = useMembers()
    .filter(({ role }) => role !== "guest")
    .filter(({ name, handle }) => `${name} @${handle}`.toLowerCase().includes(typed.trim().toLowerCase()))
    .sort((a, b) => Number(a.id === me.id) - Number(b.id === me.id));

  const choose = ({ id }: Member) =>
    openDirect(id).then((channel) => {
      onClose();
      return open(channel);
    }, toastError);

  return (
    <Dialog title="New direct message" onClose={onClose}>
      <input
        className="input mb-2"
        aria-label="Find a person or agent"
        placeholder="Find a person or agent…"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        onKeyDown={onEnterOrEscape(() => people[0] && choose(people[0]), onClose)}
      />
      <div className="max-h-80 overflow-y-auto">
        {people.map((person) => (
          <button
            key={person.id}
            type="button"
            className="row w-full rounded-control px-2 text-left hover:bg-hover"
            onClick={() => choose(person)}
          >
            <MemberSummary member={person} />
            {person.id === me.id && <span className="text-muted">Notes to yourself</span>}
          </button>
        ))}
        {people.length === 0 && <p className="p-2 text-muted">No one matches.</p>}
      </div>
    </Dialog>
  );
}
