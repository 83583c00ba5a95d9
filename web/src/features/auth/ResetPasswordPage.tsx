import { useState } from "react";
import { api, bodyOf } from "@/api/client";
import { TextField } from "@/ui/Field";
import { Form, FormError, type FormValues, SubmitButton } from "@/ui/Form";
import { Notice } from "@/ui/Notice";
import { AuthLayout } from "./AuthLayout";
import { NewPasswordField } from "./accountFields";
import { useEnter, useFragmentParam } from "./session";

export function ResetPasswordPage() {
  const token = useFragmentParam("token");
  return token ? <ChoosePassword token={token} /> : <AskForLink />;
}

function AskForLink() {
  const [asked, setAsked] = useState<string>();

  async function ask(values: FormValues) {
    const body = { email: values("email") };
    setAsked((await bodyOf(api.POST("/api/v1/password-resets/requests", { body }))).email);
  }
  return (
    <AuthLayout title="Lost your password?" subtitle="Get a link to choose a new one.">
      <Form onSubmit={ask}>
        {asked && <Notice>If {asked} has an account, a link is on its way. It works for a day.</Notice>}
        <TextField label="Email" name="email" type="email" required autoComplete="username" />
        <FormError />
        <SubmitButton size="large">Send the link</SubmitButton>
      </Form>
    </AuthLayout>
  );
}

function ChoosePassword({ token }: { token: string }) {
  const enter = useEnter();

  async function reset(values: FormValues) {
    await enter(await bodyOf(api.POST("/api/v1/password-resets", { body: { token, password: values("password") } })));
  }
  return (
    <AuthLayout
      title="Choose a new password"
      subtitle="You will be signed out everywhere else, and your API tokens will end."
    >
      <Form onSubmit={reset}>
        <NewPasswordField />
        <FormError />
        <SubmitButton size="large">Set password</SubmitButton>
      </Form>
    </AuthLayout>
  );
}
