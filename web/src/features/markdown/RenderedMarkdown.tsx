import { Link } from "@tanstack/react-router";
import { memo, type ReactNode } from "react";
import ReactMarkdown, { type Components } from "react-markdown";
import remarkBreaks from "remark-breaks";
import remarkGfm from "remark-gfm";
import remend from "remend";
import { inWorkspace } from "@/api/workspace";
import { useMembers } from "@/features/members/api";
import { useProjects } from "@/features/projects/api";
import type { MarkdownProps } from "./Markdown";
import { remarkReferences } from "./references";

const components: Components = {
  a: ({ href, children }) => <TextLink href={href}>{children}</TextLink>,
  // Loading an image would tell its host who is reading, and whatever its address carries.
  img: ({ src, alt }) => <TextLink href={src}>{alt || src}</TextLink>,
  input: ({ checked }) => (
    <input type="checkbox" checked={checked} disabled aria-label={checked ? "Done" : "Not done"} />
  ),
};

export default memo(function RenderedMarkdown({ text, streaming }: MarkdownProps) {
  const known = {
    slug: inWorkspace().slug,
    handles: useMembers().map((member) => member.handle),
    projectKeys: useProjects().map((project) => project.key),
  };
  return (
    <ReactMarkdown remarkPlugins={[remarkGfm, remarkBreaks, [remarkReferences, known]]} components={components}>
      {streaming ? remend(text, { linkMode: "text-only" }) : text}
    </ReactMarkdown>
  );
});

function TextLink({ href, children }: { href?: string; children: ReactNode }) {
  if (!href) return children;
  return href.startsWith("/w/") ? (
    <Link to={href} className="link">
      {children}
    </Link>
  ) : (
    <a href={href} target="_blank" rel="noreferrer" className="link">
      {children}
    </a>
  );
}
