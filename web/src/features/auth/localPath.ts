/** The path that `next` names, unless following it would leave this site. */
export function localPath(next: string | null, origin: string): string | undefined {
  if (!next?.startsWith("/") || !URL.canParse(next, origin)) return undefined;
  const url = new URL(next, origin);
  return url.origin === origin && !url.pathname.startsWith("//") ? url.pathname + url.search : undefined;
}
