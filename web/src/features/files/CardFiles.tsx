import { useQuery } from "@tanstack/react-query";
import { lazy, Suspense } from "react";
import { api } from "@/api/client";
import { readAll } from "@/api/paging";
import type { Card } from "@/api/types";
import { inWorkspace } from "@/api/workspace";
import { useCan } from "@/features/members/api";
import { Failure } from "@/ui/states";
import { AttachButton } from "./AttachButton";
import { attachToCard } from "./attachToCard";
import { fileKeys } from "./keys";
import { useIncomingFiles } from "./useIncomingFiles";
import { useUploads } from "./useUploads";

// Most cards have no files, so what shows them is loaded only for those that do.
const CardFileList = lazy(() => import("./CardFileList"));

export function CardFiles({ card }: { card: Card }) {
  const { id, ref } = card;
  const canAttach = useCan("comment");
  const path = inWorkspace({ ref });
  const {
    data: files = [],
    error,
    refetch,
  } = useQuery({
    queryKey: fileKeys.of(id),
    queryFn: () => readAll((query) => api.GET("/api/v1/w/{slug}/cards/{ref}/files", { params: { path, query } })),
  });
  const uploads = useUploads((file) => attachToCard(card, file));

  const hasAny = files.length + uploads.uploads.length > 0;
  if (!hasAny && !canAttach && !error) return null;
  return (
    <section aria-label="Attachments" className="grid grid-cols-1 gap-2">
      {error && <Failure error={error} onRetry={refetch} />}
      <Suspense>{hasAny && <CardFileList card={card} files={files} uploads={uploads} />}</Suspense>
      {canAttach && <Intake cardRef={ref} onFiles={uploads.add} />}
    </section>
  );
}

function Intake({ cardRef, onFiles }: { cardRef: string; onFiles: (files: File[]) => void }) {
  const dragging = useIncomingFiles(onFiles);
  return (
    <div className="-ml-2.5 max-md:-ml-3.5">
      <AttachButton onFiles={onFiles}>Attach files</AttachButton>
      {dragging && (
        <div className="pointer-events-none fixed inset-0 z-10 grid animate-appear place-items-center bg-scrim">
          <p className="floating px-5 py-4 text-section font-semibold">Drop to attach to {cardRef}</p>
        </div>
      )}
    </div>
  );
}
