import { useState } from "react";
import { suggestHandle } from "@/lib/text";
import { localTimeZone } from "@/lib/time";
import { useSuggestion } from "@/lib/useSuggestion";
import { FieldPair, TextField } from "@/ui/Field";
import type { FormValues } from "@/ui/Form";

const SHORTEST_PASSWORD = 10;

export function NameFields() {
  const [name, setName] = useState("");
  return (
    <FieldPair>
      <TextField
        label="Your name"
        name="name"
        required
        autoComplete="name"
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <TextField label="Handle" name="handle" required autoCapitalize="none" {...useSuggestion(suggestHandle(name))} />
    </FieldPair>
  );
}

export function NewPasswordField({ label = "Password", name = "password" }) {
  return (
    <TextField
      label={label}
      name={name}
      type="password"
      required
      minLength={SHORTEST_PASSWORD}
      autoComplete="new-password"
      hint={`At least ${SHORTEST_PASSWORD} characters.`}
    />
  );
}

export function newAccount(values: FormValues) {
  return { name: values("name"), handle: values("handle"), password: values("password"), time_zone: localTimeZone };
}
