import { create } from "zustand";
import { persist } from "zustand/middleware";

export const themes = ["system", "light", "dark"] as const;
export type Theme = (typeof themes)[number];

export const useTheme = create(persist(() => ({ theme: "system" as Theme }), { name: "deskmate.theme" }));

export function setTheme(theme: Theme): void {
  useTheme.setState({ theme });
}

export function followTheme(): void {
  const apply = () => document.documentElement.setAttribute("data-theme", useTheme.getState().theme);
  apply();
  useTheme.subscribe(apply);
}
