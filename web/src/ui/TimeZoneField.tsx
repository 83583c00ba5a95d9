import { SelectField } from "./Field";

export function TimeZoneField({ current }: { current: string }) {
  // Browsers leave UTC and some older names out of their list.
  const zones = new Set([current, "UTC", ...Intl.supportedValuesOf("timeZone")]);
  return (
    <SelectField label="Time zone" name="time_zone" defaultValue={current}>
      {[...zones].map((zone) => (
        <option key={zone} value={zone}>
          {zone.replaceAll("_", " ")}
        </option>
      ))}
    </SelectField>
  );
}
