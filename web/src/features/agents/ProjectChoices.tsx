import { useProjects } from "@/features/projects/api";

export function ProjectChoices({ chosen, onChange }: { chosen: string[]; onChange: (keys: string[]) => void }) {
  const projects = useProjects();
  if (projects.length === 0) return null;
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 font-medium">Projects it works in</legend>
      <div className="flex flex-wrap gap-1.5">
        {projects.map(({ key, name }) => (
          <label
            key={key}
            className="flex h-control max-w-full cursor-pointer items-center gap-2 rounded-control border border-line-strong px-2 has-checked:border-accent has-checked:bg-accent/5"
          >
            <input
              type="checkbox"
              checked={chosen.includes(key)}
              onChange={(event) =>
                onChange(event.target.checked ? [...chosen, key] : chosen.filter((other) => other !== key))
              }
            />
            <span className="truncate">{name}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
