import { create } from "zustand";

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

/** The folders on the way to one, itself included. */
export function trailOf(path: string): string[] {
  return path ? [...trailOf(parentOf(path)), path] : [];
}

/** The folders that are unfolded, in the sidebar and in the list alike. */
export const useOpenFolders = create<{ paths: string[] }>(() => ({ paths: [] }));

export function toggleFolder(path: string): void {
  useOpenFolders.setState(({ paths }) => ({
    paths: paths.includes(path) ? paths.filter((open) => open !== path) : [...paths, path],
  }));
}

export function revealFolder(path: string): void {
  useOpenFolders.setState(({ paths }) => ({ paths: [...new Set([...paths, ...trailOf(path)])] }));
}
