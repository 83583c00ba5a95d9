import type { Activity } from "@/api/types";

type Change = Activity["changes"][number];

/** What someone did, to follow their name. */
export function describeChange({ field, from, to }: Change, nameOf: (memberId: string) => string): string {
  switch (field) {
    case "title":
      return `renamed it to “${to}”`;
    case "description":
      return "edited the description";
    case "column":
      return `moved it from ${from} to ${to}`;
    case "assignee":
      return to ? `gave it to ${nameOf(to)}` : `took it from ${nameOf(from)}`;
    case "priority":
      return to && to !== "none" ? `set the priority to ${to}` : "removed the priority";
    case "archived":
      return to === "true" ? "archived it" : "restored it";
    default:
      return `changed the ${field}`;
  }
}
