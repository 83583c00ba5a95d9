import { Link } from "@tanstack/react-router";
import { Fragment } from "react";
import { inWorkspace } from "@/api/workspace";
import { nameOf, trailOf } from "./folders";

/** Links to the wiki and to each folder on the way down to one. */
export function FolderTrail({ folder }: { folder: string }) {
  return ["", ...trailOf(folder)].map((path) => (
    <Fragment key={path}>
      {path && <span className="px-1.5 max-md:hidden">/</span>}
      <Link
        to="/w/$slug/pages"
        params={inWorkspace()}
        search={{ folder: path || undefined }}
        activeOptions={{ exact: true }}
        className={path === folder ? undefined : "max-md:hidden"}
      >
        {nameOf(path) || "Wiki"}
      </Link>
    </Fragment>
  ));
}
