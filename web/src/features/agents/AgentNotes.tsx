import { useQuery } from "@tanstack/react-query";
import { NotebookPen, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { refresh, upsert } from "@/api/cache";
import { api, bodyOf } from "@/api/client";
import { keys } from "@/api/keys";
import { readAll } from "@/api/paging";
import type { Agent, AgentNote } from "@/api/types";
import { at } from "@/api/workspace";
import { useCan, useMe } from "@/features/members/api";
import { hasDraft } from "@/lib/useDraft";
import { IconButton } from "@/ui/Button";
import { DraftForm } from "@/ui/DraftForm";
import { askToConfirm } from "@/ui/dialogs";
import { Section } from "@/ui/Page";
import { Empty, Loaded } from "@/ui/states";
import { TimeAgo } from "@/ui/Time";

const notePath = "/api/v1/w/{slug}/agents/{id}/notes/{part_id}";

export function AgentNotes({ agent }: { agent: Agent }) {
  const notes = useQuery({
    queryKey: keys.agentNotes(agent.id),
    queryFn: () => readAll(() => api.GET("/api/v1/w/{slug}/agents/{id}/notes", at({ id: agent.id }))),
  });
  return (
    <Section
      title="Notes"
      description={`What ${agent.name} keeps for later runs, about a project or about you. A note shows only to those who can see all that its run had read.`}
    >
      <Loaded query={notes}>
        {(kept) =>
          kept.length > 0 ? (
            <ul className="rows">
              {kept.map((note) => (
                <NoteRow key={note.id} note={note} />
              ))}
            </ul>
          ) : (
            <Empty icon={<NotebookPen />}>
              No notes to show. Ask {agent.name} to remember something, and it appears here.
            </Empty>
          )
        }
      </Loaded>
    </Section>
  );
}

function NoteRow({ note }: { note: AgentNote }) {
  const me = useMe();
  const isAboutMe = note.about_id === me.id;
  const canEdit = useCan("edit_cards") || isAboutMe;
  const draftPlace = `${me.id}.agent-note.${note.id}`;
  const [isEditing, setEditing] = useState(() => hasDraft(draftPlace));
  const subject = isAboutMe ? "you" : note.about;

  if (isEditing) {
    return (
      <li className="p-3.5">
        <DraftForm
          place={draftPlace}
          label={`Note about ${subject}`}
          name="body"
          saved={note.body}
          rows={2}
          submit="Save note"
          onSave={(body) => editNote(note, body)}
          onClose={() => setEditing(false)}
        />
      </li>
    );
  }
  return (
    <li className="row">
      <div className="min-w-0 flex-1">
        <p className="whitespace-pre-wrap wrap-anywhere">{note.body}</p>
        <p className="text-meta text-muted">
          About {subject} · <TimeAgo time={note.updated_at} />
        </p>
      </div>
      {canEdit && (
        <div className="flex">
          <IconButton label="Edit note" onClick={() => setEditing(true)}>
            <Pencil />
          </IconButton>
          <IconButton label="Delete note" onClick={() => confirmDelete(note)}>
            <Trash2 />
          </IconButton>
        </div>
      )}
    </li>
  );
}

async function editNote({ id, agent_id }: AgentNote, body: string): Promise<void> {
  const saved = await bodyOf(api.PATCH(notePath, { ...at({ id: agent_id, part_id: id }), body: { body } }));
  upsert(keys.agentNotes(agent_id), saved);
}

function confirmDelete({ id, agent_id }: AgentNote): void {
  askToConfirm({
    title: "Delete this note?",
    description: "Later runs will not be told it. This cannot be undone.",
    confirm: "Delete",
    onConfirm: async () => {
      await api.DELETE(notePath, at({ id: agent_id, part_id: id }));
      refresh(keys.agentNotes(agent_id));
    },
  });
}
