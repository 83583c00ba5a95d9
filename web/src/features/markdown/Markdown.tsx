import { CatchBoundary } from "@tanstack/react-router";
import { lazy, Suspense } from "react";

export const loadMarkdown = () => import("./RenderedMarkdown");
const RenderedMarkdown = lazy(loadMarkdown);
const StreamingMarkdown = lazy(() => import("./StreamingMarkdown"));

/** Shows the plain text until the renderer has loaded, and if it fails, as on markdown nested too deeply. */
export function Markdown({ text, streaming }: { text: string; streaming?: boolean }) {
  const Renderer = streaming ? StreamingMarkdown : RenderedMarkdown;
  const plain = <p className="whitespace-pre-wrap">{text}</p>;
  return (
    <div className="prose">
      <CatchBoundary getResetKey={() => text} errorComponent={() => plain}>
        <Suspense fallback={plain}>
          <Renderer text={text} />
        </Suspense>
      </CatchBoundary>
    </div>
  );
}
