import { lazy, Suspense } from "react";

export const loadMarkdown = () => import("./RenderedMarkdown");
const RenderedMarkdown = lazy(loadMarkdown);
const StreamingMarkdown = lazy(() => import("./StreamingMarkdown"));

/** Shows the plain text until the renderer has loaded. */
export function Markdown({ text, streaming }: { text: string; streaming?: boolean }) {
  const Renderer = streaming ? StreamingMarkdown : RenderedMarkdown;
  return (
    <div className="prose">
      <Suspense fallback={<p className="whitespace-pre-wrap">{text}</p>}>
        <Renderer text={text} />
      </Suspense>
    </div>
  );
}
