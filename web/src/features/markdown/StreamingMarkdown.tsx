import { useDeferredValue } from "react";
import remend from "remend";
import RenderedMarkdown from "./RenderedMarkdown";

/** Text that is still arriving: unfinished syntax is closed, and pieces that come faster than they render are taken together. */
export default function StreamingMarkdown({ text }: { text: string }) {
  return <RenderedMarkdown text={remend(useDeferredValue(text), { linkMode: "text-only" })} />;
}
