import { skipToken, useQuery } from "@tanstack/react-query";
import { queryClient } from "@/api/cache";
import { keys } from "@/api/keys";
import type { TextPiece } from "@/live/events";

/** What a model has said so far in one step. */
export interface StreamedText {
  step: number;
  text: string;
  reasoning: string;
}

export function useStreamedText(runId: string): StreamedText | undefined {
  return useQuery<StreamedText>({ queryKey: keys.streamedText(runId), queryFn: skipToken }).data;
}

export function storeTextPiece(piece: TextPiece): void {
  queryClient.setQueryData<StreamedText>(keys.streamedText(piece.run_id), (streamed) => addPiece(streamed, piece));
}

/** Pieces can be lost on the way. One that would leave a gap is dropped, and the finished step brings the whole text. */
export function addPiece(streamed: StreamedText | undefined, { step, field, offset, text }: TextPiece): StreamedText {
  if (streamed && step < streamed.step) return streamed;
  const current = streamed?.step === step ? streamed : { step, text: "", reasoning: "" };
  if (offset > current[field].length) return current;
  return { ...current, [field]: current[field].slice(0, offset) + text };
}
