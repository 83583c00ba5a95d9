import { useState } from "react";

/**
 * A form's values: the saved ones, which stay live, under the fields that the person has changed.
 * Only those fields are saved, so a form left open cannot undo what someone else did meanwhile.
 */
export function useEdits<Values extends object>(saved: Values) {
  const [edits, setEdits] = useState<Partial<Values>>({});
  const values = { ...saved, ...edits };
  const change = (changed: Values) => setEdits(differences(changed, saved));
  return {
    values,
    change,
    /** The props that tie a control to a field of text. */
    bind: <Name extends keyof Values>(name: Name) => ({
      value: values[name],
      onChange: (event: { target: { value: string } }) => change({ ...values, [name]: event.target.value }),
    }),
    async saveWith(save: (edits: Partial<Values>) => Promise<unknown>) {
      await save(edits);
      setEdits((latest) => differences(latest, edits));
    },
  };
}

function differences<Values extends object>(values: Partial<Values>, base: Partial<Values>): Partial<Values> {
  const changed = Object.entries(values).filter(([name, value]) => value !== base[name as keyof Values]);
  return Object.fromEntries(changed) as Partial<Values>;
}
