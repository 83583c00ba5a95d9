import { useSyncExternalStore } from "react";

const phoneWidth = () => matchMedia("(width < 48rem)");

export function usePhone(): boolean {
  return useSyncExternalStore(subscribe, () => phoneWidth().matches);
}

function subscribe(onChange: () => void) {
  const media = phoneWidth();
  media.addEventListener("change", onChange);
  return () => media.removeEventListener("change", onChange);
}
