import { useQuery } from "@tanstack/react-query";
import { upsert } from "@/api/cache";
import { api, bodyOf } from "@/api/client";
import { readAll } from "@/api/paging";
import { at, inWorkspace } from "@/api/workspace";
import { useMe, useMembers } from "@/features/members/api";
import { Composer } from "@/features/timeline/Composer";
import type { AnyComment, Discussion } from "@/features/timeline/discussion";
import { threadsOf } from "@/features/timeline/entries";
import { LooseAnswers, useLooseRuns } from "@/features/timeline/LiveAnswer";
import { ThreadView } from "@/features/timeline/ThreadView";
import { Loaded } from "@/ui/states";
import { changePage, type WikiPage } from "./api";
import { wikiKeys } from "./keys";

const ALL = "/api/v1/w/{slug}/pages/{id}/comments";
const ONE = "/api/v1/w/{slug}/pages/{id}/comments/{comment_id}";

export function PageComments({ page }: { page: WikiPage }) {
  const discussion = usePageDiscussion(page);
  const draftPlace = `${useMe().id}.comment.${page.id}`;
  const threads = useQuery({
    queryKey: wikiKeys.comments(page.id),
    queryFn: () => readAll((query) => api.GET(ALL, { params: { path: inWorkspace({ id: page.id }), query } })),
    select: threadsOf,
  });
  const looseRuns = useLooseRuns(page.id, threads.data);

  if (!page.can_comment && threads.data?.length === 0) return null;
  return (
    <section aria-label="Comments" className="mt-4 grid grid-cols-1 gap-3 border-t pt-5">
      <h3 className="font-semibold">Comments</h3>
      <Loaded query={threads}>
        {(all) => all.map((thread) => <ThreadView key={thread.root.id} discussion={discussion} thread={thread} />)}
      </Loaded>
      <LooseAnswers runs={looseRuns} />
      {page.can_comment && (
        <Composer
          discussion={discussion}
          label="Comment"
          placeholder="Comment, or @mention someone…"
          draftPlace={draftPlace}
          onSend={discussion.post}
        />
      )}
    </section>
  );
}

function usePageDiscussion({ id, can_comment, can_edit }: WikiPage): Discussion {
  const store = async (call: Promise<{ data?: AnyComment }>) => upsert(wikiKeys.comments(id), await bodyOf(call));
  return {
    place: { page_id: id },
    listenerIds: [],
    mentionable: useMembers(),
    canComment: can_comment,
    attach: async (file) => {
      if (!can_edit) throw new Error("Only those who can edit this page can add files to it.");
      await changePage(id, { add_file_ids: [file.id] });
    },
    post: (body, parent_id) => store(api.POST(ALL, { ...at({ id }), body: { body, parent_id } })),
    edit: (comment_id, body) => store(api.PATCH(ONE, { ...at({ id, comment_id }), body: { body } })),
    remove: (comment_id) => store(api.DELETE(ONE, at({ id, comment_id }))),
  };
}
