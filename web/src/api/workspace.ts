import { queryClient } from "./cache";

// A tab shows one workspace at a time, so calls, links and cache keys need not carry its name around.
let slug = "";

export function enterWorkspace(next: string): void {
  if (next !== slug) queryClient.clear();
  slug = next;
}

/** Path parameters, for a link or a call, within the current workspace. */
export function inWorkspace<Params extends object = object>(params?: Params): Params & { slug: string } {
  return { ...(params as Params), slug };
}

/** Options for a call that needs only path parameters. */
export function at<Params extends object = object>(params?: Params) {
  return { params: { path: inWorkspace(params) } };
}

/** The address of a path below the current workspace. */
export function hrefOf(path: string): string {
  return `/w/${slug}/${path}`;
}
