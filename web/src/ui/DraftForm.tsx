import TextareaAutosize from "react-textarea-autosize";
import { readDraft, useDraft } from "@/lib/useDraft";
import { Button } from "./Button";
import { Field } from "./Field";
import { Form, FormActions } from "./Form";
import { Notice } from "./Notice";

interface Draft {
  text: string;
  /** What was saved when the typing began. */
  base: string;
}

interface DraftFormProps {
  /** Where the draft is kept. Give the form a key if this can change. */
  place: string;
  label: string;
  name: string;
  placeholder?: string;
  rows: number;
  saved: string;
  submit: string;
  onSave: (text: string) => Promise<unknown>;
  /** For a form that opens in place of its text. It takes the focus, and closes when saved or cancelled. */
  onClose?: () => void;
}

/** Edits one saved text. What is typed survives a reload, and others' changes to that text. */
export function DraftForm({ place, label, name, placeholder, rows, saved, submit, onSave, onClose }: DraftFormProps) {
  const [draft, setDraft] = useDraft<Draft>(place);
  const text = draft?.text ?? saved;
  const isOvertaken = draft && saved !== draft.base && saved !== draft.text.trim();

  function discard() {
    setDraft(null);
    onClose?.();
  }

  async function save() {
    await onSave(text);
    const latest = readDraft<Draft>(place);
    // Typing may have gone on while the server answered.
    if (latest && latest.text !== text) setDraft({ ...latest, base: text.trim() });
    else discard();
  }

  return (
    <Form onSubmit={save}>
      <Field label={label} name={name}>
        {(control) => (
          <TextareaAutosize
            {...control}
            minRows={rows}
            maxRows={20}
            autoFocus={Boolean(onClose)}
            placeholder={placeholder}
            className="input resize-none py-1.5"
            value={text}
            onChange={(event) => setDraft({ text: event.target.value, base: draft?.base ?? saved })}
          />
        )}
      </Field>
      {isOvertaken && (
        <Notice tone="attention">Someone has changed this since you began. Saving replaces their text.</Notice>
      )}
      <FormActions submit={submit}>
        {(draft || onClose) && (
          <Button size="field" onClick={discard}>
            {onClose ? "Cancel" : "Discard changes"}
          </Button>
        )}
      </FormActions>
    </Form>
  );
}
