import { refresh } from "@/api/cache";
import { wikiKeys } from "./keys";

interface WikiEvent {
  type: string;
  page?: { id: string };
  page_comment?: { page_id: string };
}

/** These events carry only ids, so what they name is fetched again. */
export function applyWikiEvent({ page, page_comment }: WikiEvent): void {
  if (page_comment) refresh(wikiKeys.comments(page_comment.page_id));
  if (!page) return;
  const { lists, previews, history, comments } = wikiKeys;
  for (const key of [lists, previews, wikiKeys.page(page.id), history(page.id), comments(page.id)]) refresh(key);
}
