import type { components } from "./schema.gen";

type Schemas = components["schemas"];

export type Session = Schemas["Session"];
export type Me = Schemas["Me"];
export type Member = Schemas["Member"];
export type Role = Member["role"];
export type Permission = Me["can"][number];
export type Invite = Schemas["Invite"];

export type Project = Schemas["Project"];
export type Column = Project["columns"][number];
export type Category = Column["category"];
export type CardSummary = Schemas["CardSummary"];
export type Card = Schemas["Card"];
export type CardPatch = Schemas["CardChanges"];
export type Priority = Card["priority"];
export type Comment = Schemas["Comment"];
export type Reaction = Schemas["Reaction"];
export type CardReactions = Schemas["CardReactions"];
export type Activity = Schemas["Activity"];

export type Agent = Schemas["Agent"];
export type NewAgent = Schemas["NewAgent"];
export type AgentChanges = Schemas["AgentChanges"];
export type AgentPolicy = Schemas["Policy"];
export type AgentNote = Schemas["Note"];
export type FollowUp = Schemas["FollowUp"];
export type Tool = Schemas["ToolInfo"];
export type Provider = Schemas["ProviderOffer"];
export type ProviderKey = Schemas["SharedKey"];
export type RunBrief = Schemas["RunBrief"];
export type Run = Schemas["Run"];
export type RunDetail = Schemas["Transcript"];
export type Step = Schemas["Step"];
export type Usage = Run["usage"];
export type Work = Schemas["Work"];
export type Approval = Schemas["Approval"];
export type Question = Schemas["Question"];
export type Receipt = Schemas["Receipt"];
export type DraftPlace = Omit<Schemas["Draft"], "body">;

export type Sprint = Schemas["Sprint"];
export type Report = Schemas["Report"];
export type Timesheet = Schemas["Timesheet"];
export type CalendarEvent = Schemas["CalendarEvent"];
export type Feed = Schemas["Feed"];
export type DailyNote = Schemas["DailyNote"];
export type Hit = Schemas["Hit"];
export type InboxItem = Schemas["Item"];
export type Right = Schemas["Right"];
export type AuditEntry = Schemas["AuditEntry"];

export interface Page<Item> {
  items: Item[];
  next_cursor: string | null;
}
