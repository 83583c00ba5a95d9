import { api, bodyOf } from "@/api/client";
import { Form, FormError, type FormValues, SubmitButton } from "@/ui/Form";
import { AuthLayout } from "./AuthLayout";
import { NewPasswordField } from "./accountFields";
import { useEnter, useFragmentParam } from "./session";

export function ResetPasswordPage() {
  const token = useFragmentParam("token") ?? "";
  const enter = useEnter();

  async function reset(values: FormValues) {
    await enter(await bodyOf(api.POST("/api/v1/password-resets", { body: { token, password: values("password") } })));
  }
  return (
    <AuthLayout title="Choose a new password" subtitle="You will be signed out everywhere else.">
      <Form onSubmit={reset}>
        <NewPasswordField />
        <FormError />
        <SubmitButton size="large">Set password</SubmitButton>
      </Form>
    </AuthLayout>
  );
}
