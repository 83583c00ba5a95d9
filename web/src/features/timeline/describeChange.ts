import type { Activity } from "@/api/types";
import { plural } from "@/lib/text";
import { formatDay } from "@/lib/time";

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
    case "ref":
      return `moved it here from ${from}`;
    case "labels":
      return to ? `labelled it ${to}` : "removed its labels";
    case "due_on":
      return to ? `made it due on ${formatDay(to)}` : "removed the due date";
    case "estimate":
      return to === "0" ? "removed the estimate" : `estimated it at ${plural(Number(to), "point")}`;
    case "sprint":
      return to ? `put it in ${from ? "another" : "a"} sprint` : "took it out of its sprint";
    case "parent":
      return to ? `made it part of ${to}` : `took it out of ${from}`;
    case "blockers":
      return to ? `made it wait for ${to}` : "removed its blockers";
    default:
      return `changed the ${field}`;
  }
}
