import { lazy, Suspense } from "react";

export interface MarkdownProps {
  text: string;
  /** The text is still arriving, so it may end in the middle of some syntax. */
  streaming?: boolean;
}

export const loadMarkdown = () => import("./RenderedMarkdown");
const RenderedMarkdown = lazy(loadMarkdown);

/** Shows the plain text until the renderer has loaded. */
export function Markdown(props: MarkdownProps) {
  return (
    <div className="prose">
      <Suspense fallback={<p className="whitespace-pre-wrap">{props.text}</p>}>
        <RenderedMarkdown {...props} />
      </Suspense>
    </div>
  );
}
