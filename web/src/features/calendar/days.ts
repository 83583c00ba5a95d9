import type { CalendarEvent } from "@/api/types";
import { addDays, localDay } from "@/lib/time";

/** The six weeks, from a Monday, that hold a day's month. */
export function monthAround(day: string): string[] {
  const first = `${day.slice(0, 8)}01`;
  const monday = addDays(first, -((new Date(first).getUTCDay() + 6) % 7));
  return Array.from({ length: 42 }, (_, index) => addDays(monday, index));
}

/** The first day of the month before or after a day's. */
export function turnMonth(day: string, step: 1 | -1): string {
  return `${addDays(`${day.slice(0, 8)}01`, step > 0 ? 31 : -1).slice(0, 8)}01`;
}

/** An event's first and last day as this browser sees them. One that ends at midnight does not reach the next. */
export function daysOf({ all_day, starts_at, ends_at }: CalendarEvent): [first: string, last: string] {
  const start = Date.parse(starts_at);
  const dayOf = (time: number) => (all_day ? new Date(time).toISOString().slice(0, 10) : localDay(time));
  return [dayOf(start), dayOf(Math.max(start, Date.parse(ends_at) - 1))];
}

export function clockTime(time: string): string {
  return new Date(time).toTimeString().slice(0, 5);
}
