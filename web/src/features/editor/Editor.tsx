import { CatchBoundary } from "@tanstack/react-router";
import { type ComponentType, lazy, Suspense, useEffect, useRef, useState } from "react";
import { AttachButton } from "@/features/files/AttachButton";
import { takingFiles } from "@/features/files/takingFiles";
import { Button } from "@/ui/Button";
import { PlainText } from "./PlainText";
import { MAX_FORMATTED, type TextProps } from "./props";
import type { RichTextProps } from "./RichText";
import type { Embedding } from "./useEmbedding";

const UploadTray = lazy(async () => ({ default: (await import("@/features/files/UploadTray")).UploadTray }));
let loaded: ComponentType<RichTextProps> | undefined;

/** The frame around an Editor and its buttons. */
export const editorFrameClass =
  "rounded-card border border-line-strong bg-card -outline-offset-1 outline-accent has-[[data-text]:focus]:outline-2";

/**
 * Edits markdown as formatted text. That takes a large script, so a plain box stands in until the editor is first used,
 * and for good if the script cannot be had.
 */
export function Editor({ embedding, ...props }: TextProps & { embedding?: Embedding }) {
  const frame = useRef<HTMLDivElement>(null);
  const [RichText, setRichText] = useState(() => loaded);
  const [isWanted, setWanted] = useState(Boolean(props.value || props.minRows));
  const [isComposing, setComposing] = useState(false);
  const [showsSource, setShowsSource] = useState(false);
  const isTooLong = props.value.length > MAX_FORMATTED;
  if (isTooLong && !showsSource) setShowsSource(true);

  useEffect(() => {
    if (!isWanted || isComposing) return;
    let isCurrent = true;
    import("./RichText").then(
      (module) => {
        loaded = module.RichText;
        if (isCurrent) setRichText(() => loaded);
      },
      () => {},
    );
    return () => {
      isCurrent = false;
    };
  }, [isWanted, isComposing]);

  // Whichever box takes the place of the other also takes its focus.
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
      {showsSource && (
        <div className="flex items-center gap-1 border-b p-1.5 pl-3 text-muted">
          {isTooLong ? "A text this long is edited as markdown." : "Markdown"}
          <span className="flex-1" />
          {embedding && <AttachButton onFiles={embedding.uploads.add} />}
          <Button variant="ghost" disabled={isTooLong} onClick={() => setShowsSource(false)}>
            Show formatted
          </Button>
        </div>
      )}
      {RichText && !showsSource && !isTooLong ? (
        <CatchBoundary getResetKey={() => 0} errorComponent={() => null} onCatch={() => setShowsSource(true)}>
          <RichText {...text} onFiles={embedding?.uploads.add} onShowSource={() => setShowsSource(true)} />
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
