import { ChevronsUpDown } from "lucide-react";
import { useState } from "react";
import type { Activity } from "@/api/types";
import { Avatar } from "@/features/members/Avatar";
import { useMember, useMembers } from "@/features/members/api";
import { MemberName } from "@/features/members/MemberName";
import { joinWithAnd, plural } from "@/lib/text";
import { TimeAgo } from "@/ui/Time";
import { describeChange } from "./describeChange";

const MOST_UNFOLDED = 3;

/** Changes in a row. A long row folds down to its latest. */
export function Changes({ activities }: { activities: Activity[] }) {
  const members = useMembers();
  const [unfolded, setUnfolded] = useState(false);
  const folded = unfolded || activities.length <= MOST_UNFOLDED ? 0 : activities.length - 1;
  const nameOf = (id: string) => members.find((member) => member.id === id)?.name ?? "someone";

  return (
    <>
      {folded > 0 && (
        <button
          type="button"
          className="mx-3.5 flex items-center gap-2 justify-self-start rounded-tag text-muted hover:text-ink"
          onClick={() => setUnfolded(true)}
        >
          <ChevronsUpDown className="mx-0.5" /> Show {plural(folded, "earlier change")}
        </button>
      )}
      {activities.slice(folded).map(({ seq, actor_id, at, changes }) => (
        <ChangeLine key={seq} actorId={actor_id} at={at}>
          {joinWithAnd(changes.map((change) => describeChange(change, nameOf)))}
        </ChangeLine>
      ))}
    </>
  );
}

export function ChangeLine({ actorId, at, children }: { actorId: string | null; at: string; children: string }) {
  const actor = useMember(actorId);
  return (
    <div className="flex gap-2 px-3.5 text-muted">
      <Avatar member={actor} />
      <p className="min-w-0 wrap-anywhere">
        <span className="font-medium text-ink">
          <MemberName member={actor} />
        </span>{" "}
        {children} · <TimeAgo time={at} />
      </p>
    </div>
  );
}
