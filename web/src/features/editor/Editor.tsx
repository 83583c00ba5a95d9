import { CatchBoundary } from "@tanstack/react-router";
import { type ComponentType, lazy, Suspense, useEffect, useRef, useState } from "react";
import { takingFiles } from "@/features/files/takingFiles";
import { PlainText } from "./PlainText";
import { hasHugeBlock, MAX_FORMATTED, type TextProps, type ViewProps } from "./props";
import type { Embedding } from "./useEmbedding";

const UploadTray = lazy(async () => ({ default: (await import("@/features/files/UploadTray")).UploadTray }));

const views = { formatted: () => import("./RichText"), source: () => import("./SourceText") };
const loaded: Partial<Record<keyof typeof views, ComponentType<ViewProps>>> = {};

/** The frame around an Editor and its buttons. */
export const editorFrameClass =
  "rounded-card border border-line-strong bg-card -outline-offset-1 outline-accent has-[[data-text]:focus]:outline-2";

/**
 * Edits markdown as formatted text, or as it is written. Each view takes a large script, so a plain box stands in
 * until the editor is first used, and for good if the script cannot be had.
 */
export function Editor({ embedding, ...props }: TextProps & { embedding?: Embedding }) {
  const frame = useRef<HTMLDivElement>(null);
  const [isWanted, setWanted] = useState(Boolean(props.value || props.minRows));
  const [isComposing, setComposing] = useState(false);
  const [showsSource, setShowsSource] = useState(() => hasHugeBlock(props.value));
  if (props.value.length > MAX_FORMATTED && !showsSource) setShowsSource(true);
  const View = useView(showsSource ? "source" : "formatted", isWanted && !isComposing, props.value);

  // Whichever box takes the place of another also takes its focus.
  const focusOnMount = frame.current ? frame.current.contains(document.activeElement) : props.focusOnMount;
  const text = { ...props, focusOnMount, ref: embedding?.ref };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears what happens to the box inside
    <div
      ref={frame}
      className="group/editor relative min-w-0 flex-1"
      onFocus={() => setWanted(true)}
      onPointerMove={() => setWanted(true)}
      onCompositionStart={() => setComposing(true)}
      onCompositionEnd={() => setComposing(false)}
      {...(embedding && takingFiles(embedding.uploads.add))}
    >
      {View ? (
        // Markdown nested too deeply to format can still be edited as it is written.
        <CatchBoundary
          getResetKey={() => Number(showsSource)}
          errorComponent={() => null}
          onCatch={() => setShowsSource(true)}
        >
          <View {...text} onFiles={embedding?.uploads.add} onSwitch={() => setShowsSource(!showsSource)} />
        </CatchBoundary>
      ) : (
        <PlainText {...text} />
      )}
      <div className="px-2 pb-2 empty:hidden">
        <Suspense>{embedding?.isBusy && <UploadTray uploads={embedding.uploads} />}</Suspense>
      </div>
    </div>
  );
}

function useView(name: keyof typeof views, mayLoad: boolean, text: string): ComponentType<ViewProps> | undefined {
  // A copy, so that a script which arrives in the middle of composing a word waits for its end.
  const [ready, setReady] = useState({ ...loaded });
  // biome-ignore lint/correctness/useExhaustiveDependencies: each change of the text is a new chance to take over
  useEffect(() => {
    if (!mayLoad || ready[name]) return;
    const leaving = new AbortController();
    views[name]().then(
      (module) => {
        loaded[name] = module.default;
        if (!leaving.signal.aborted && !isMidText()) setReady({ ...loaded });
      },
      () => {},
    );
    return () => leaving.abort();
  }, [name, mayLoad, ready, text]);
  return ready[name];
}

/** A view starts with its caret at the end, so it must not take over from a selection, or a caret elsewhere. */
function isMidText(): boolean {
  const box = document.activeElement;
  return (
    box instanceof HTMLTextAreaElement &&
    "text" in box.dataset &&
    !box.readOnly &&
    box.selectionStart < box.value.length
  );
}
