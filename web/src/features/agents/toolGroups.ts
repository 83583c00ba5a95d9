import type { Tool } from "@/api/types";

/** A tool's own description is written for models. These are for people. */
const labelsByGroup: Record<string, Record<string, string>> = {
  "Finding things": {
    search: "Search the workspace",
    list: "List projects, channels, members and pages",
    read_file: "Read files and look at images",
  },
  Cards: {
    get_card: "Read a card and its comments",
    list_cards: "Look over a board",
    create_card: "Create cards",
    update_card: "Change, move and reassign cards",
    comment_on_card: "Comment on cards",
  },
  Wiki: {
    read_page: "Read pages",
    write_page: "Write, publish and hand over its own pages",
    import_file: "Turn files into pages",
    comment_on_page: "Comment on pages",
  },
  Conversation: {
    read_messages: "Read channels and threads",
    ask_person: "Ask a question and wait for the answer",
    send_message: "Send messages to channels and people",
    react: "React with an emoji",
    delete_post: "Delete its own messages and comments",
  },
  Remembering: {
    keep_note: "Keep notes for later runs",
    follow_up: "Schedule follow-ups for itself",
  },
};

export type LabelledTool = Tool & { label: string };

/** A tool that has no label here is still offered, in its own words. */
export function groupTools(tools: Tool[]): { title: string; tools: LabelledTool[] }[] {
  const groups = Object.entries(labelsByGroup).map(([title, labels]) => ({
    title,
    tools: Object.entries(labels).flatMap(([name, label]) =>
      tools.filter((tool) => tool.name === name).map((tool) => ({ ...tool, label })),
    ),
  }));
  const unlabelled = tools.filter(({ name }) => !Object.values(labelsByGroup).some((labels) => name in labels));
  const others = { title: "Other", tools: unlabelled.map((tool) => ({ ...tool, label: tool.purpose })) };
  return [...groups, others].filter((group) => group.tools.length > 0);
}
