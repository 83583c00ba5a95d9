import { useMutation, useQuery } from "@tanstack/react-query";
import { queryClient } from "@/api/cache";
import { api, bodyOf } from "@/api/client";
import { keys } from "@/api/keys";
import { hasStatus } from "@/api/problem";
import type { DailyNote as Note } from "@/api/types";
import { at } from "@/api/workspace";
import { Editor, editorFrameClass } from "@/features/editor/Editor";
import { useMe } from "@/features/members/api";
import { useDraft } from "@/lib/useDraft";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Section } from "@/ui/Page";
import { Loaded } from "@/ui/states";

const path = "/api/v1/w/{slug}/calendar/notes/{day}";

export function DailyNote({ day }: { day: string }) {
  const queryKey = [...keys.calendar, "note", day];
  const saved = useQuery({ queryKey, queryFn: () => bodyOf(api.GET(path, at({ day }))) });
  const [draft, setDraft] = useDraft<Note>(`${useMe().id}.note.${day}`);
  const save = useMutation({
    mutationFn: (body: Note) => bodyOf(api.PUT(path, { ...at({ day }), body })),
    onSuccess: (note) => {
      queryClient.setQueryData(queryKey, note);
      setDraft(null);
    },
  });
  const rival = hasStatus(save.error, 409) ? (save.error.current as Note) : undefined;
  const submit = () => draft && save.mutate({ ...draft, version: rival?.version ?? draft.version });
  const discard = () => {
    save.reset();
    setDraft(null);
  };

  return (
    <Section title="Daily note" description="Only you can see it.">
      {save.error && (
        <Notice tone="attention">
          {save.error.message}
          {rival && <p className="mt-2 whitespace-pre-wrap">{rival.body}</p>}
        </Notice>
      )}
      <Loaded query={saved}>
        {(note) => (
          <div className={editorFrameClass}>
            <Editor
              label="Note"
              placeholder="What is on your mind?"
              value={(draft ?? note).body}
              mentionable={[]}
              minRows={6}
              readOnly={save.isPending}
              onChange={(body) => setDraft({ body, version: (draft ?? note).version })}
              onSubmit={submit}
            />
            {draft && (
              <div className="flex justify-end gap-2 p-2">
                <Button variant="ghost" onClick={discard}>
                  Discard
                </Button>
                <Button variant="primary" busy={save.isPending} onClick={submit}>
                  {rival ? "Replace with mine" : "Save note"}
                </Button>
              </div>
            )}
          </div>
        )}
      </Loaded>
    </Section>
  );
}
