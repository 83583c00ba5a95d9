import { useMutation } from "@tanstack/react-query";
import { lazy, Suspense, useState } from "react";
import type { Approval } from "@/api/types";
import { useMe, useMember } from "@/features/members/api";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import { Form, FormActions } from "@/ui/Form";
import { Notice } from "@/ui/Notice";
import { toastError } from "@/ui/toast";
import { nameOfAgent } from "./facts";
import { decide, sendBack } from "./waits";

const Diff = lazy(async () => ({ default: (await import("@/features/wiki/Diff")).Diff }));

const SHORT_VALUE = 80;

export function ApprovalView({ approval }: { approval: Approval }) {
  const agent = nameOfAgent(useMember(approval.agent_id));
  const person = useMember(approval.person_id);
  const isForMe = approval.person_id === useMe().id;
  const cause = {
    audience: `${agent} has read things that not everyone who would see this change may see. Check that it gives nothing away.`,
    ask_first: `${agent} is set to ask before it does this.`,
  }[approval.cause];

  return (
    <section
      aria-label="Approval"
      className="grid max-w-reading grid-cols-1 gap-3 rounded-card border border-attention/40 bg-card p-3"
    >
      <div>
        <h3 className="font-semibold wrap-anywhere">{approval.title}</h3>
        <p className="text-muted">
          {cause} {!isForMe && `${person?.name ?? "Someone else"} was asked, and you may decide too.`}
        </p>
      </div>
      {approval.again && (
        <Notice tone="attention">This was approved once, but what it would change has changed since.</Notice>
      )}
      <dl className="grid grid-cols-1 gap-2.5 empty:hidden">
        {approval.changes.map((change) => (
          <div key={change.field} className="grid grid-cols-1 gap-1">
            <dt className="text-meta font-medium text-muted">{change.field}</dt>
            <dd className="wrap-anywhere">
              <BeforeAndAfter {...change} />
            </dd>
          </div>
        ))}
      </dl>
      <Decision id={approval.id} />
    </section>
  );
}

function BeforeAndAfter({ field, before, after }: Approval["changes"][number]) {
  if ([before, after].some((value) => value.length > SHORT_VALUE || value.includes("\n")))
    return (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      <section aria-label={`Changes to ${field}`} tabIndex={0} className="max-h-80 overflow-y-auto rounded-card">
        <Suspense fallback={<p className="whitespace-pre-wrap">{after}</p>}>
          <Diff before={before} after={after} />
        </Suspense>
      </section>
    );
  const value = "rounded-tag box-decoration-clone px-1 py-0.5";
  return (
    <>
      {before && <del className={`${value} bg-failed/10`}>{before}</del>}
      {before && " → "}
      {after ? <ins className={`${value} bg-done/10 no-underline`}>{after}</ins> : "nothing"}
    </>
  );
}

function Decision({ id }: { id: string }) {
  const [isGuiding, setGuiding] = useState(false);
  const deciding = useMutation({ mutationFn: decide.bind(null, id), onError: toastError });
  const buttonFor = (verdict: "approve" | "reject") => ({
    busy: deciding.isPending && deciding.variables === verdict,
    onClick: () => deciding.isPending || deciding.mutate(verdict),
  });

  if (isGuiding)
    return (
      <Form onSubmit={(values) => sendBack(id, values("guidance"))} className="grid gap-2">
        <TextField name="guidance" label="What should it do instead?" required autoFocus />
        <FormActions submit="Send back">
          <Button variant="ghost" size="field" onClick={() => setGuiding(false)}>
            Cancel
          </Button>
        </FormActions>
      </Form>
    );
  return (
    <div className="flex flex-wrap gap-2 max-md:*:grow">
      <Button variant="primary" {...buttonFor("approve")}>
        Approve
      </Button>
      <Button {...buttonFor("reject")}>Reject</Button>
      <Button onClick={() => setGuiding(true)}>Send back…</Button>
    </div>
  );
}
