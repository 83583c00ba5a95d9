import { type SyntheticEvent, useRef, useState } from "react";

/** Has a dialog ask before it closes over typed text. Text counts until its form is reset or gives way to a result. */
export function useTypingGuard(onClose: () => void) {
  const typed = useRef<{ field: HTMLElement; form: HTMLFormElement | null }>(undefined);
  const [isAsking, setAsking] = useState(false);

  function keepEditing() {
    setAsking(false);
    typed.current?.field.focus();
  }

  return {
    isAsking,
    keepEditing,
    requestClose() {
      // Escape pressed twice in haste must not lose the text either.
      if (isAsking) keepEditing();
      else if (typed.current?.form?.isConnected) setAsking(true);
      else onClose();
    },
    listeners: {
      onInput({ target, nativeEvent }: SyntheticEvent) {
        // Ticks and choices send plain events, and are quickly made again.
        if (!(nativeEvent instanceof InputEvent && target instanceof HTMLElement)) return;
        typed.current = { field: target, form: target.closest("form") };
      },
      onReset() {
        typed.current = undefined;
      },
    },
  };
}
