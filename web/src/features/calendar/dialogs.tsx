import { Rss } from "lucide-react";
import { api } from "@/api/client";
import type { CalendarEvent, Feed } from "@/api/types";
import { at } from "@/api/workspace";
import { SettingRow } from "@/features/settings/SettingRow";
import { addDays, localDay } from "@/lib/time";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { FieldPair, TextField } from "@/ui/Field";
import { Form, FormActions, type FormValues } from "@/ui/Form";
import { toastError } from "@/ui/toast";
import { clockTime, daysOf } from "./days";

export function EventDialog({ day, event, onClose }: { day: string; event?: CalendarEvent; onClose: () => void }) {
  const timed = event?.all_day === false ? event : undefined;
  const [first, last] = event ? daysOf(event) : [day, day];
  const eventPath = "/api/v1/w/{slug}/calendar/events/{id}";

  async function save(values: FormValues) {
    const all_day = !values("starts_at") && !values("ends_at");
    const moment = (on: string, clock: string) => new Date(all_day ? on : `${on}T${clock || "00:00"}`).toISOString();
    const body = {
      title: values("title"),
      all_day,
      starts_at: moment(values("first"), values("starts_at")),
      ends_at: moment(addDays(values("last"), values("ends_at") ? 0 : 1), values("ends_at")),
    };
    await (event
      ? api.PUT(eventPath, { ...at({ id: event.id }), body })
      : api.POST("/api/v1/w/{slug}/calendar/events", { ...at(), body }));
    onClose();
  }
  return (
    <Dialog title={event ? "Edit event" : "New event"} description="With no times, it lasts all day." onClose={onClose}>
      <Form onSubmit={save}>
        <TextField label="Title" name="title" required defaultValue={event?.title} />
        <FieldPair>
          <TextField label="First day" name="first" type="date" required defaultValue={first} />
          <TextField label="From" name="starts_at" type="time" defaultValue={timed && clockTime(timed.starts_at)} />
          <TextField
            label="Last day"
            name="last"
            type="date"
            required
            defaultValue={timed ? localDay(Date.parse(timed.ends_at)) : last}
          />
          <TextField label="Until" name="ends_at" type="time" defaultValue={timed && clockTime(timed.ends_at)} />
        </FieldPair>
        <FormActions submit="Save event">
          {event && (
            <Button size="field" onClick={() => api.DELETE(eventPath, at({ id: event.id })).then(onClose, toastError)}>
              Delete
            </Button>
          )}
        </FormActions>
      </Form>
    </Dialog>
  );
}

export function FeedsDialog({ feeds, onClose }: { feeds: Feed[]; onClose: () => void }) {
  const follow = (values: FormValues) =>
    api
      .POST("/api/v1/w/{slug}/calendar/feeds", { ...at(), body: { name: values("name"), url: values("url") } })
      .then(onClose);
  const unfollow = (id: string) =>
    api.DELETE("/api/v1/w/{slug}/calendar/feeds/{id}", at({ id })).then(onClose, toastError);
  return (
    <Dialog title="Calendars that you follow" description="Their events show here, for you alone." onClose={onClose}>
      <ul className="rows mb-4 empty:hidden">
        {feeds.map(({ id, name, problem }) => (
          <SettingRow key={id} icon={<Rss />} title={name} detail={problem || "Read at most once an hour"}>
            <Button onClick={() => unfollow(id)}>Remove</Button>
          </SettingRow>
        ))}
      </ul>
      <Form onSubmit={follow}>
        <TextField label="Name" name="name" required />
        <TextField label="iCalendar address" name="url" required hint="Your calendar's settings call it iCal or ICS." />
        <FormActions submit="Follow" />
      </Form>
    </Dialog>
  );
}
