import { useNavigate } from "@tanstack/react-router";
import type { ComponentProps } from "react";
import { hrefOf } from "@/api/workspace";

/** A link to a path that the server gave, which the router's types cannot know. */
export function PathLink({ path, onClick, ...props }: { path: string } & ComponentProps<"a">) {
  const navigate = useNavigate();
  return (
    <a
      {...props}
      href={hrefOf(path)}
      onClick={(event) => {
        onClick?.(event);
        if (event.metaKey || event.ctrlKey || event.shiftKey) return;
        event.preventDefault();
        void navigate({ href: hrefOf(path) });
      }}
    />
  );
}
