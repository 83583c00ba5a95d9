import { type ChangeEvent, useState } from "react";

/** Props for an input that follows a suggestion until someone types in it. */
export function useSuggestion(suggestion: string) {
  const [typed, setTyped] = useState<string>();
  return {
    value: typed ?? suggestion,
    onChange: (event: ChangeEvent<HTMLInputElement>) => setTyped(event.target.value),
  };
}
