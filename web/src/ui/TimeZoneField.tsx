import type { ChangeEventHandler } from "react";
import { SelectField } from "./Field";

export function TimeZoneField({ value, onChange }: { value: string; onChange: ChangeEventHandler<HTMLSelectElement> }) {
  // Browsers leave UTC and some older names out of their list.
  const zones = new Set([value, "UTC", ...Intl.supportedValuesOf("timeZone")]);
  return (
    <SelectField label="Time zone" name="time_zone" value={value} onChange={onChange}>
      {[...zones].map((zone) => (
        <option key={zone} value={zone}>
          {zone.replaceAll("_", " ")}
        </option>
      ))}
    </SelectField>
  );
}
