import { skipToken, useQuery } from "@tanstack/react-query";
import { patch, queryClient } from "@/api/cache";
import { keys } from "@/api/keys";
import type { TextPiece } from "@/live/events";

/** What a model has said so far in one step. */
export interface StreamedText {
  step: number;
  text: string;
  reasoning: string;
  private?: boolean;
}

export function useStreamedText(runId: string): StreamedText | undefined {
  return useQuery<StreamedText>({ queryKey: keys.streamedText(runId), queryFn: skipToken }).data;
}

export function storeTextPiece(piece: TextPiece): void {
  queryClient.setQueryData<StreamedText>(keys.streamedText(piece.run_id), (streamed) => addPiece(streamed, piece));
}

export function forgetStreamedText(runId: string): void {
  patch<StreamedText>(keys.streamedText(runId), ({ step }) => ({ step, text: "", reasoning: "" }));
}

/** The last pieces can come after the post that they make up, so only its start is compared. */
export function opensWithStreamedText(runId: string, body: string): boolean {
  const text = queryClient.getQueryData<StreamedText>(keys.streamedText(runId))?.text.trim();
  return Boolean(text && body.startsWith(text));
}

/** Pieces can be lost on the way. One that would leave a gap is dropped, and the finished step brings the whole text. */
export function addPiece(streamed: StreamedText | undefined, piece: TextPiece): StreamedText {
  const { step, field, offset, text } = piece;
  if (streamed && step < streamed.step) return streamed;
  const current = streamed?.step === step ? streamed : { step, text: "", reasoning: "" };
  if (offset > current[field].length) return current;
  return { ...current, private: current.private || piece.private, [field]: current[field].slice(0, offset) + text };
}
