import { useQuery } from "@tanstack/react-query";
import { getRouteApi, Link, useNavigate } from "@tanstack/react-router";
import { ChevronLeft, ChevronRight, Trash2 } from "lucide-react";
import { api, bodyOf } from "@/api/client";
import { keys } from "@/api/keys";
import { readAll } from "@/api/paging";
import type { Timesheet } from "@/api/types";
import { at, inWorkspace } from "@/api/workspace";
import { useCan, useMe, useMember } from "@/features/members/api";
import { capitalize } from "@/lib/text";
import { addDays, formatDay, formatMinutes, today } from "@/lib/time";
import { Button, IconButton } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { openDialog } from "@/ui/dialogs";
import { TextField } from "@/ui/Field";
import { Form, FormActions } from "@/ui/Form";
import { Notice } from "@/ui/Notice";
import { PageBody, PageHeader, Section } from "@/ui/Page";
import { Loaded } from "@/ui/states";
import { toastError } from "@/ui/toast";

const route = getRouteApi("/w/$slug/time");

export function TimePage() {
  const { week = today() } = route.useSearch();
  const navigate = useNavigate();
  const { id } = useMe();
  const mine = useQuery({
    queryKey: [...keys.time, "week", week],
    queryFn: () => bodyOf(api.GET("/api/v1/w/{slug}/members/{id}/timesheets/{week}", at({ id, week }))),
  });
  const { data: waiting = [] } = useQuery({
    queryKey: [...keys.time, "waiting"],
    queryFn: () =>
      readAll((query) => api.GET("/api/v1/w/{slug}/timesheets", { params: { path: inWorkspace(), query } })),
    enabled: useCan("approve_timesheets"),
  });
  const turn = (days: number) =>
    navigate({ to: "/w/$slug/time", params: inWorkspace(), search: { week: addDays(week, days) } });

  return (
    <>
      <PageHeader title="Time">
        <IconButton label="The week before" onClick={() => turn(-7)}>
          <ChevronLeft />
        </IconButton>
        <IconButton label="The week after" onClick={() => turn(7)}>
          <ChevronRight />
        </IconButton>
      </PageHeader>
      <PageBody>
        <Loaded query={mine}>{(sheet) => <MyWeek sheet={sheet} />}</Loaded>
        {waiting.map((sheet) => (
          <WaitingWeek key={sheet.member_id + sheet.week} sheet={sheet} />
        ))}
      </PageBody>
    </>
  );
}

function MyWeek({ sheet }: { sheet: Timesheet }) {
  const editable = sheet.state === "open" || sheet.state === "returned";
  const submit = () =>
    api.POST("/api/v1/w/{slug}/members/{id}/timesheets/{week}/submit", whereIs(sheet)).catch(toastError);
  return (
    <Section
      title={`My week of ${formatDay(sheet.week)}`}
      description={`${formatMinutes(sheet.minutes)} · ${capitalize(sheet.state)}`}
      action={
        editable &&
        sheet.minutes > 0 && (
          <Button variant="primary" onClick={submit}>
            Submit
          </Button>
        )
      }
    >
      {sheet.reason && sheet.state === "returned" && <Notice tone="attention">{sheet.reason}</Notice>}
      <Entries sheet={sheet} editable={editable} />
    </Section>
  );
}

function WaitingWeek({ sheet }: { sheet: Timesheet }) {
  const name = useMember(sheet.member_id)?.name;
  const actions = (
    <span className="flex gap-1.5">
      <Button onClick={() => openDialog(Promise.resolve(ReturnDialog), { sheet })}>Return</Button>
      <Button variant="primary" onClick={() => decide(sheet, { approve: true }).catch(toastError)}>
        Approve
      </Button>
    </span>
  );
  return (
    <Section
      title={`${name}, week of ${formatDay(sheet.week)}`}
      description={`${formatMinutes(sheet.minutes)} · Waits for approval`}
      action={actions}
    >
      <Entries sheet={sheet} editable={false} />
    </Section>
  );
}

function Entries({ sheet, editable }: { sheet: Timesheet; editable: boolean }) {
  const remove = (id: string) => api.DELETE("/api/v1/w/{slug}/time-entries/{id}", at({ id })).catch(toastError);
  return (
    <ul className="rows">
      {sheet.entries.map(({ id, day, minutes, note, card_ref: ref, card_title }) => (
        <li key={id} className="row">
          <span className="min-w-20 shrink-0 text-muted">{formatDay(day, "short")}</span>
          <span className="grid min-w-0 flex-1 grid-cols-1">
            {ref ? (
              <Link
                to="/w/$slug/cards/$ref"
                params={inWorkspace({ ref })}
                className="truncate font-medium hover:underline"
              >
                {ref} {card_title}
              </Link>
            ) : (
              <span className="text-muted">A card that you cannot see</span>
            )}
            <span className="truncate text-meta text-muted empty:hidden">{note}</span>
          </span>
          <span className="whitespace-nowrap tabular-nums">{formatMinutes(minutes)}</span>
          {editable && (
            <IconButton label="Delete entry" onClick={() => remove(id)}>
              <Trash2 />
            </IconButton>
          )}
        </li>
      ))}
      {sheet.entries.length === 0 && (
        <li className="row text-muted">No time yet. Open a card and choose Track time.</li>
      )}
    </ul>
  );
}

function ReturnDialog({ sheet, onClose }: { sheet: Timesheet; onClose: () => void }) {
  return (
    <Dialog title="Return the timesheet" onClose={onClose}>
      <Form onSubmit={(values) => decide(sheet, { approve: false, reason: values("reason") }).then(onClose)}>
        <TextField label="What should change?" name="reason" required />
        <FormActions submit="Return it" />
      </Form>
    </Dialog>
  );
}

function decide(sheet: Timesheet, body: { approve: boolean; reason?: string }) {
  return api.POST("/api/v1/w/{slug}/members/{id}/timesheets/{week}/decide", { ...whereIs(sheet), body });
}

function whereIs({ member_id, week }: Timesheet) {
  return at({ id: member_id, week });
}
