import { Link } from "@tanstack/react-router";
import { createContext, memo, type ReactNode, use, useState } from "react";
import ReactMarkdown, { type Components } from "react-markdown";
import remarkBreaks from "remark-breaks";
import remarkGfm from "remark-gfm";
import { inWorkspace } from "@/api/workspace";
import { isFileUrl } from "@/features/files/fileUrl";
import { remarkReferences, useKnownNames } from "./references";
import { ListItem, TaskBox } from "./tasks";

const components: Components = {
  a: ({ href, children }) => <TextLink href={href}>{children}</TextLink>,
  // Loading an outside image would tell its host who is reading, and whatever its address carries.
  img: ({ src, alt }) => (
    <TextLink href={src}>{src && isFileUrl(src) ? <OwnImage key={src} src={src} alt={alt} /> : alt || src}</TextLink>
  ),
  li: ListItem,
  input: TaskBox,
};

export default memo(function RenderedMarkdown({ text }: { text: string }) {
  const known = useKnownNames();
  return (
    <ReactMarkdown remarkPlugins={[remarkGfm, remarkBreaks, [remarkReferences, known]]} components={components}>
      {text}
    </ReactMarkdown>
  );
});

function OwnImage({ src, alt }: { src: string; alt?: string }) {
  // The file may be gone, be no image, or be hidden from this reader.
  const [failed, setFailed] = useState(false);
  if (failed) return alt || src;
  return (
    <img
      src={src}
      alt={alt || "Image"}
      loading="lazy"
      className="inline-block max-h-120 rounded-card border"
      onError={() => setFailed(true)}
    />
  );
}

const InsideLink = createContext(false);

function TextLink({ href, children }: { href?: string; children: ReactNode }) {
  // A linked image leads where its link does, and a footnote's mark is no page to open in a new tab.
  if (use(InsideLink) || !href || href.startsWith("#")) return children;
  const label = <InsideLink value>{children}</InsideLink>;
  return href.startsWith(`/w/${inWorkspace().slug}/`) ? (
    <Link to={href} preload={false} className="link">
      {label}
    </Link>
  ) : (
    <a href={href} target="_blank" rel="noreferrer" className="link">
      {label}
    </a>
  );
}
