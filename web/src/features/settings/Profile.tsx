import { LogOut } from "lucide-react";
import { api } from "@/api/client";
import { NewPasswordField } from "@/features/auth/accountFields";
import { signOut } from "@/features/auth/session";
import { setPhoto, updateMember, useMe, useMember } from "@/features/members/api";
import { PhotoPicker } from "@/features/members/PhotoPicker";
import { themeIcons } from "@/features/shell/themeIcons";
import { capitalize } from "@/lib/text";
import { setTheme, themes, useTheme } from "@/lib/theme";
import { useEdits } from "@/lib/useEdits";
import { Button } from "@/ui/Button";
import { FieldPair, TextField } from "@/ui/Field";
import { Form, FormActions, type FormValues } from "@/ui/Form";
import { Panel, Section } from "@/ui/Page";
import { TimeZoneField } from "@/ui/TimeZoneField";
import { toast } from "@/ui/toast";

export function Profile() {
  return (
    <>
      <Details />
      <Appearance />
      <Password />
      <Button size="field" className="justify-self-start" onClick={signOut}>
        <LogOut /> Sign out
      </Button>
    </>
  );
}

function Details() {
  const me = useMe();
  const profile = useEdits({ name: me.name, title: me.title, time_zone: me.time_zone });
  async function save() {
    await profile.saveWith((edits) => updateMember(me.id, edits));
    toast("Profile saved");
  }
  return (
    <Section title="Profile" description={`@${me.handle} · ${me.email}`}>
      <Panel>
        <Form onSubmit={save}>
          <PhotoPicker member={useMember(me.id)} onChange={(photo) => setPhoto(me.id, photo)} />
          <FieldPair>
            <TextField label="Name" name="name" required {...profile.bind("name")} />
            <TextField label="Title" name="title" {...profile.bind("title")} />
            <TimeZoneField {...profile.bind("time_zone")} />
          </FieldPair>
          <FormActions submit="Save profile" />
        </Form>
      </Panel>
    </Section>
  );
}

function Appearance() {
  const { theme: current } = useTheme();
  return (
    <Section title="Theme" description="For this browser.">
      <div role="radiogroup" aria-label="Theme" className="grid grid-cols-3 gap-2">
        {themes.map((theme) => (
          <label
            key={theme}
            className="relative flex h-11 cursor-pointer items-center justify-center gap-2 rounded-card border bg-card font-medium text-muted outline-accent has-checked:border-accent has-checked:text-ink has-focus-visible:outline-2"
          >
            <input
              type="radio"
              name="theme"
              className="sr-only"
              checked={theme === current}
              onChange={() => setTheme(theme)}
            />
            {themeIcons[theme]}
            {capitalize(theme)}
          </label>
        ))}
      </div>
    </Section>
  );
}

function Password() {
  async function change(values: FormValues) {
    await api.PUT("/api/v1/account/password", {
      body: { current_password: values("current_password"), new_password: values("new_password") },
    });
    toast("Password changed");
  }
  return (
    <Section title="Password">
      <Panel>
        <Form onSubmit={change} resetOnSuccess>
          <FieldPair>
            <TextField
              label="Current password"
              name="current_password"
              type="password"
              required
              autoComplete="current-password"
            />
            <NewPasswordField label="New password" name="new_password" />
          </FieldPair>
          <FormActions submit="Change password" />
        </Form>
      </Panel>
    </Section>
  );
}
