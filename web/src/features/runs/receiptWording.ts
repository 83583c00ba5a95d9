import type { Member, Receipt } from "@/api/types";
import { nameOfAgent } from "./facts";

/** What came of calling on an agent. */
export function describeReceipt({ outcome, reason }: Receipt, agent: Member | undefined): string {
  const name = nameOfAgent(agent);
  return {
    started: `${name} has started.`,
    joined: `${name} took this into the work under way.`,
    waiting: `${name} will get to this. ${reason}`,
    refused: `${name} did not start. ${reason}`,
  }[outcome];
}

/** What would come of it. */
export function foretellReceipt({ outcome, reason }: Receipt, agent: Member | undefined): string {
  const name = nameOfAgent(agent);
  return {
    started: `This will wake ${name}.`,
    joined: `${name} will take this into the work under way.`,
    waiting: `${name} will not get to this at once. ${reason}`,
    refused: `This will not wake ${name}. ${reason}`,
  }[outcome];
}
