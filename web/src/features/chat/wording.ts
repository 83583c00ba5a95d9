import { joinWithAnd } from "@/lib/text";

const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const calendar = new Intl.DateTimeFormat(undefined, { dateStyle: "full" });

export function clockLabel(time: string): string {
  return clock.format(new Date(time));
}

export function dayLabel(time: string): string {
  const day = calendar.format(new Date(time));
  const today = new Date();
  if (day === calendar.format(today)) return "Today";
  return day === calendar.format(today.setDate(today.getDate() - 1)) ? "Yesterday" : day;
}

export function repliesLabel(count: number): string {
  if (count === 0) return "No replies yet";
  return count === 1 ? "1 reply" : `${count.toLocaleString()} replies`;
}

export function typingLabel(names: string[]): string {
  if (names.length === 0) return "";
  if (names.length > 3) return "Several people are typing…";
  return `${joinWithAnd(names.toSorted())} ${names.length === 1 ? "is" : "are"} typing…`;
}
