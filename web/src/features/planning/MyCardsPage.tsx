import { Link } from "@tanstack/react-router";
import { CircleCheck } from "lucide-react";
import { api } from "@/api/client";
import type { CardSummary } from "@/api/types";
import { at, inWorkspace } from "@/api/workspace";
import { patchCard } from "@/features/cards/api";
import { useCan, useMe } from "@/features/members/api";
import { useProject } from "@/features/projects/api";
import { Button, buttonClass } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { openDialog } from "@/ui/dialogs";
import { Field } from "@/ui/Field";
import { Form, FormActions, type FormValues } from "@/ui/Form";
import { LoadMore } from "@/ui/LoadMore";
import { PageBody, PageHeader, Section } from "@/ui/Page";
import { Empty, Loaded } from "@/ui/states";
import { toast, toastError } from "@/ui/toast";
import { useFoundCards } from "./api";
import { CardRow } from "./CardRow";

export function MyCardsPage() {
  const me = useMe();
  const review = useFoundCards({ assigned_by_id: me.id, category: ["review"], sort: "updated" });
  const mine = useFoundCards({ assignee_id: me.id, category: ["backlog", "todo", "in_progress", "review"] });

  return (
    <>
      <PageHeader title="My cards" />
      <PageBody>
        {review.cards.length > 0 && (
          <Section title={`Needs my review · ${review.total}`} description="Cards that you gave to someone.">
            <ul className="rows">
              {review.cards.map((card) => (
                <CardRow key={card.id} card={card} className="max-md:py-3">
                  <Verdicts card={card} />
                </CardRow>
              ))}
            </ul>
            <LoadMore query={review.found} />
          </Section>
        )}
        <Loaded query={mine.found}>
          {() =>
            mine.total ? (
              <Section title={`Given to me · ${mine.total}`}>
                <ul className="rows">
                  {mine.cards.map((card) => (
                    <CardRow key={card.id} card={card} />
                  ))}
                </ul>
                <LoadMore query={mine.found} />
              </Section>
            ) : (
              <Empty
                icon={<CircleCheck />}
                action={
                  <Link to="/w/$slug/projects" params={inWorkspace()} className={buttonClass()}>
                    See the projects
                  </Link>
                }
              >
                No unfinished card is yours, in any project.
              </Empty>
            )
          }
        </Loaded>
      </PageBody>
    </>
  );
}

function Verdicts({ card }: { card: CardSummary }) {
  const columns = useProject(card.project_key)?.columns ?? [];
  const first = (category: string) => columns.find((column) => column.category === category);
  const [done, back] = [first("done"), first("in_progress") ?? first("todo")];
  const canEdit = useCan("edit_cards");
  return (
    <span className="flex gap-1.5 max-md:w-full max-md:justify-end">
      {canEdit && back && (
        <Button onClick={() => openDialog(Promise.resolve(ChangesDialog), { card, column: back.id })}>
          Request changes
        </Button>
      )}
      {useCan("finish_cards") && canEdit && done && (
        <Button
          variant="primary"
          onClick={() => patchCard(card.ref, { column: done.id }).then(() => toast(`Accepted ${card.ref}`), toastError)}
        >
          Accept
        </Button>
      )}
    </span>
  );
}

function ChangesDialog({ card, column, onClose }: { card: CardSummary; column: string; onClose: () => void }) {
  async function send(values: FormValues) {
    // The move is harmless to repeat, and comes first so that an agent woken by the comment sees it.
    await patchCard(card.ref, { column });
    await api.POST("/api/v1/w/{slug}/cards/{ref}/comments", {
      ...at({ ref: card.ref }),
      body: { body: values("body") },
    });
    onClose();
  }
  return (
    <Dialog title={`Request changes to ${card.ref}`} description={card.title} onClose={onClose}>
      <Form onSubmit={send}>
        <Field label="What should change?" name="body">
          {(control) => <textarea {...control} required rows={4} className="input py-2" />}
        </Field>
        <FormActions submit="Send back" />
      </Form>
    </Dialog>
  );
}
