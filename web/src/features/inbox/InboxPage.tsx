import { useInfiniteQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { Check, CheckCheck, Inbox, Undo2 } from "lucide-react";
import { refresh } from "@/api/cache";
import { api } from "@/api/client";
import { keys } from "@/api/keys";
import type { InboxItem } from "@/api/types";
import { at } from "@/api/workspace";
import { Avatar } from "@/features/members/Avatar";
import { useMember } from "@/features/members/api";
import { MemberName } from "@/features/members/MemberName";
import { Button, IconButton } from "@/ui/Button";
import { LoadMore, pageByPage } from "@/ui/LoadMore";
import { PageBody, PageHeader } from "@/ui/Page";
import { PathLink } from "@/ui/PathLink";
import { Empty, Loaded } from "@/ui/states";
import { TimeAgo } from "@/ui/Time";
import { toastError } from "@/ui/toast";
import { listInbox } from "./api";
import { CopiesButton } from "./CopiesButton";

const deeds: Record<InboxItem["kind"], string> = {
  mention: "mentioned you",
  assignment: "gave you this card",
  reply: "replied",
  comment: "commented",
  review: "asks for your review",
  decision: "decided",
  failure: "could not finish",
};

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
        <CopiesButton />
        {newest && (
          <Button
            onClick={() => save(api.POST("/api/v1/w/{slug}/inbox/read", { ...at(), body: { up_to: newest.id } }))}
          >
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
              <Empty icon={<Inbox />}>Nothing needs you. Mentions, replies and cards given to you arrive here.</Empty>
            )
          }
        </Loaded>
      </PageBody>
    </>
  );
}

function Row({ item }: { item: InboxItem }) {
  const actor = useMember(item.actor_id);
  const mark = (read: boolean) =>
    save(api.PATCH("/api/v1/w/{slug}/inbox/{id}", { ...at({ id: item.id }), body: { read } }));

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

function save(call: Promise<unknown>): void {
  call.then(() => refresh(keys.inbox), toastError);
}
