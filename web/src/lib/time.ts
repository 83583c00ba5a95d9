const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

export const localTimeZone = Intl.DateTimeFormat().resolvedOptions().timeZone;

export function formatAgo(time: string, now: number): string {
  const age = now - Date.parse(time);
  if (age < MINUTE) return "just now";
  if (age < HOUR) return `${Math.floor(age / MINUTE)}m ago`;
  if (age < DAY) return `${Math.floor(age / HOUR)}h ago`;
  if (age < 7 * DAY) return `${Math.floor(age / DAY)}d ago`;
  return formatDate(time);
}

export function formatDate(time: string): string {
  return new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });
}

export function formatMoment(time: string): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

export function formatDuration(milliseconds: number): string {
  if (milliseconds < 1) return "<1ms";
  if (milliseconds < 1000) return `${Math.round(milliseconds)}ms`;
  if (milliseconds < 10_000) return `${(milliseconds / 1000).toFixed(1)}s`;
  return formatElapsed(milliseconds);
}

/** Whole seconds, for a clock that is still running. */
export function formatElapsed(milliseconds: number): string {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return `${seconds}s`;
  if (minutes < 60) return `${minutes}m ${seconds % 60}s`;
  return `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}

/** A day is text such as 2027-03-14, and belongs to no time zone. This one is the browser's. */
export function today(): string {
  return localDay(Date.now());
}

export function localDay(time: number): string {
  return dayOf(time - new Date(time).getTimezoneOffset() * MINUTE);
}

export function readDay(value: unknown): string | undefined {
  return typeof value === "string" && /^\d{4}-\d\d-\d\d$/.test(value) && Date.parse(value) ? value : undefined;
}

export function addDays(day: string, days: number): string {
  return dayOf(Date.parse(day) + days * DAY);
}

export function formatDay(day: string, weekday?: "short" | "long"): string {
  const year = day.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
  return new Date(day).toLocaleDateString(undefined, {
    timeZone: "UTC",
    weekday,
    year,
    month: "short",
    day: "numeric",
  });
}

export function formatMinutes(minutes: number): string {
  const hours = Math.floor(minutes / 60);
  return [hours && `${hours}h`, (minutes % 60 || !hours) && `${minutes % 60}m`].filter(Boolean).join(" ");
}

/** Reads 45m, 1h 30m, 1.5h or 1:30. A bare number could be hours or minutes, so it is not read. */
export function parseMinutes(text: string): number | undefined {
  const spelt = text
    .trim()
    .toLowerCase()
    .replace(",", ".")
    .replace(/^(\d+):([0-5]\d)$/, "$1h$2m");
  const [match, hours = 0, minutes = 0] = /^(?:(\d*\.?\d+) ?h[a-z]*)? ?(?:(\d+) ?m[a-z]*)?$/.exec(spelt) ?? [];
  return match ? Math.round(Number(hours) * 60 + Number(minutes)) : undefined;
}

function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
