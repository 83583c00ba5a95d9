import { useInfiniteQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { Check, CheckCheck, Inbox, Undo2 } from "lucide-react";
import { keys } from "@/api/keys";
import type { InboxItem } from "@/api/types";
import { Avatar } from "@/features/members/Avatar";
import { useMember } from "@/features/members/api";
import { MemberName } from "@/features/members/MemberName";
import { Button, IconButton } from "@/ui/Button";
import { LoadMore, pageByPage } from "@/ui/LoadMore";
import { PageBody, PageHeader } from "@/ui/Page";
import { PathLink } from "@/ui/PathLink";
import { Empty, Loaded } from "@/ui/states";
import { TimeAgo } from "@/ui/Time";
import { listInbox, markAllRead, markItem } from "./api";
import { CopiesButton } from "./CopiesButton";
import { deeds } from "./deeds";
import { NotificationsButton } from "./NotificationsButton";

export function InboxPage() {
  const inbox = useInfiniteQuery({
    queryKey: [...keys.inbox, "items"],
    queryFn: ({ pageParam }) => listInbox({ cursor: pageParam }),
    ...pageByPage,
  });
  const [first] = inbox.data?.pages ?? [];
  const newest = first?.unread ? first.items[0] : undefined;

  return (
    <>
      <PageHeader title="Inbox">
        <NotificationsButton />
        <CopiesButton />
        {newest && (
          <Button variant="ghost" onClick={() => markAllRead(newest.id)}>
            <CheckCheck /> Mark all as read
          </Button>
        )}
      </PageHeader>
      <PageBody>
        <Loaded query={inbox}>
          {({ pages }) =>
            first?.items.length ? (
              <>
                <ul className="rows">
                  {pages
                    .flatMap((page) => page.items)
                    .map((item) => (
                      <Row key={item.id} item={item} />
                    ))}
                </ul>
                <LoadMore query={inbox} />
              </>
            ) : (
              <Empty icon={<Inbox />}>
                Nothing needs you. Mentions, replies, cards given to you and agents’ questions arrive here.
              </Empty>
            )
          }
        </Loaded>
      </PageBody>
    </>
  );
}

function Row({ item }: { item: InboxItem }) {
  const actor = useMember(item.actor_id);
  const mark = (read: boolean) => markItem(item.id, read);

  return (
    <li className="flex items-center pr-2 transition-colors hover:bg-hover">
      <PathLink path={item.path} className="row min-w-0 flex-1 py-2.5" onClick={() => item.read || mark(true)}>
        <span className={clsx("size-1.5 shrink-0 rounded-full", !item.read && "bg-attention")} />
        <Avatar member={actor} size="medium" />
        <span className="grid min-w-0 flex-1 grid-cols-1">
          <span className={clsx("truncate", item.read ? "text-muted" : "font-semibold")}>
            {!item.read && <span className="sr-only">Unread: </span>}
            {item.title}
          </span>
          <span className="flex min-w-0 flex-wrap items-center gap-x-1 text-meta whitespace-nowrap text-muted">
            {actor && <MemberName member={actor} />} {deeds[item.kind]} · <TimeAgo time={item.created_at} />
          </span>
          <span className="mt-0.5 truncate text-muted empty:hidden">{item.excerpt}</span>
        </span>
      </PathLink>
      <IconButton label={item.read ? "Mark as unread" : "Mark as read"} onClick={() => mark(!item.read)}>
        {item.read ? <Undo2 /> : <Check />}
      </IconButton>
    </li>
  );
}
