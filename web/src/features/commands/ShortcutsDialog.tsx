import { Dialog } from "@/ui/Dialog";
import { Kbd } from "@/ui/Tooltip";
import { commands, keyName } from "./commands";

const all = Object.values(commands);
const groups = [...new Set(all.map((command) => command.group))];

export function ShortcutsDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Keyboard shortcuts" wide onClose={onClose}>
      <div className="gap-8 md:columns-2">
        {groups.map((group) => (
          <section key={group} className="break-inside-avoid pb-4">
            <h3 className="mb-1 text-meta font-medium text-muted">{group}</h3>
            <dl>
              {all
                .filter((command) => command.group === group)
                .map(({ label, keys }) => (
                  <div key={label} className="flex min-h-7 items-center justify-between gap-3">
                    <dt>{label}</dt>
                    <dd className="flex shrink-0 gap-1">
                      {keys.map((key) => (
                        <Kbd key={key}>{keyName(key)}</Kbd>
                      ))}
                    </dd>
                  </div>
                ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
