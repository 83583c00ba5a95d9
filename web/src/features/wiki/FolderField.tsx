import { useQuery } from "@tanstack/react-query";
import { type ComponentProps, useId } from "react";
import { TextField } from "@/ui/Field";
import { foldersQuery } from "./api";

export function FolderField(input: ComponentProps<"input">) {
  const listId = useId();
  return (
    <>
      <TextField
        label="Folder"
        placeholder="No folder"
        hint="Pick a folder or name a new one. Engineering/Runbooks is one inside another."
        list={listId}
        {...input}
        name="folder"
      />
      <datalist id={listId}>
        {useQuery(foldersQuery).data?.map(({ path }) => (
          <option key={path} value={path} />
        ))}
      </datalist>
    </>
  );
}
