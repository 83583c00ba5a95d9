import { Dialog } from "@/ui/Dialog";
import { Kbd } from "@/ui/Tooltip";
import { commands, keyName } from "./commands";

const all = Object.values(commands);
const groups = [...new Set(all.map((command) => command.group))];

export function ShortcutsDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose}>
      {groups.map((group) => (
        <section key={group} className="mt-4">
          <h3 className="mb-1 text-meta font-medium text-muted">{group}</h3>
          <dl>
            {all
              .filter((command) => command.group === group)
              .map(({ label, keys }) => (
                <div key={label} className="flex h-7 items-center justify-between">
                  <dt>{label}</dt>
                  <dd className="flex gap-1">
                    {keys.map((key) => (
                      <Kbd key={key}>{keyName(key)}</Kbd>
                    ))}
                  </dd>
                </div>
              ))}
          </dl>
        </section>
      ))}
    </Dialog>
  );
}
