import { lazy, Suspense } from "react";
import { inWorkspace } from "@/api/workspace";
import { linkedPageIds } from "./pageLinks";

const PreviewCards = lazy(() => import("./PreviewCards"));

/** Unfolds a text's links to pages, for readers who can open them. */
export function PagePreviews({ text }: { text: string }) {
  const ids = linkedPageIds(text, location.origin, inWorkspace().slug);
  return <Suspense>{ids.length > 0 && <PreviewCards ids={ids} />}</Suspense>;
}
