import { useMutation, useQuery } from "@tanstack/react-query";
import { queryClient } from "@/api/cache";
import { api, bodyOf } from "@/api/client";
import { keys } from "@/api/keys";
import type { Right, Role } from "@/api/types";
import { at } from "@/api/workspace";
import { useCan } from "@/features/members/api";
import { roleLabels } from "@/features/members/roles";
import { capitalize } from "@/lib/text";
import { Section } from "@/ui/Page";
import { Loaded } from "@/ui/states";
import { toastError } from "@/ui/toast";

const roles = ["manager", "member", "commenter", "reader", "guest"] as const;

export function Roles() {
  const rights = useQuery({ queryKey: keys.rights, queryFn: () => bodyOf(api.GET("/api/v1/w/{slug}/rights", at())) });
  return (
    <Section
      title="Roles"
      description="Owners and Administrators may do everything. An agent never does more than the person who asks."
    >
      <Loaded query={rights}>
        {({ items }) => (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the table scrolls on a phone, which a keyboard must reach
          <div tabIndex={0} className="overflow-x-auto rounded-card border bg-card">
            <table className="w-full min-w-150">
              <thead>
                <tr className="h-row text-meta text-muted *:px-2 *:font-medium">
                  <th className="pl-3.5! text-left">A person may</th>
                  {roles.map((role) => (
                    <th key={role} className="w-20">
                      {roleLabels[role]}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {items.map((right) => (
                  <tr key={right.action} className="border-t">
                    <th scope="row" className="pl-3.5 text-left font-normal">
                      {capitalize(right.phrase)}
                    </th>
                    {roles.map((role) => (
                      <Cell key={role} right={right} holder={role} />
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        )}
      </Loaded>
    </Section>
  );
}

function Cell({ right, holder }: { right: Right; holder: Role }) {
  const editable = useCan("manage_people") && right.editable.some((role) => role === holder);
  const change = useMutation({
    mutationFn: (allowed: boolean) =>
      api.PUT("/api/v1/w/{slug}/rights/{role}/{action}", {
        ...at({ role: holder, action: right.action }),
        body: { allowed },
      }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: keys.rights }),
    onError: toastError,
  });
  return (
    <td>
      <label className="grid h-row place-items-center">
        <input
          type="checkbox"
          aria-label={`${roleLabels[holder]}: ${right.phrase}`}
          className="size-4 accent-accent"
          disabled={!editable}
          checked={change.isPending ? change.variables : right.roles.includes(holder)}
          onChange={(event) => change.mutate(event.target.checked)}
        />
      </label>
    </td>
  );
}
