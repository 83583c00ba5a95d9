import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { api, bodyOf } from "@/api/client";
import { roleLabels } from "@/features/members/roles";
import { TextField } from "@/ui/Field";
import { Form, FormError, type FormValues, SubmitButton } from "@/ui/Form";
import { Notice } from "@/ui/Notice";
import { AuthLayout } from "./AuthLayout";
import { NameFields, NewPasswordField, newAccount } from "./accountFields";
import { useEnter, useFragmentParam } from "./session";

export function InvitePage() {
  const token = useFragmentParam("token") ?? "";
  const enter = useEnter();
  const { data: invite, error } = useQuery({
    queryKey: ["invitation", token],
    queryFn: () => bodyOf(api.POST("/api/v1/invites/preview", { body: { token } })),
    enabled: token !== "",
  });

  async function accept(values: FormValues) {
    await enter(await bodyOf(api.POST("/api/v1/invites/accept", { body: { ...newAccount(values), token } })));
  }

  if (error || !token) {
    const signIn = (
      <Link to="/sign-in" className="link">
        Sign in with an account you already have
      </Link>
    );
    return (
      <AuthLayout title="This invitation does not work" footer={signIn}>
        <Notice tone="attention">
          {error?.message ?? "The link is incomplete. Copy all of it, or ask for a new one."}
        </Notice>
      </AuthLayout>
    );
  }
  if (!invite) return null;
  return (
    <AuthLayout
      title={`Join ${invite.workspace_name}`}
      subtitle={`You are invited with the ${roleLabels[invite.role]} role.`}
    >
      <Form onSubmit={accept}>
        <TextField
          label="Email"
          name="email"
          value={invite.email}
          readOnly
          autoComplete="username"
          className="[&_input]:bg-frame"
        />
        <NameFields />
        {invite.has_account ? (
          <TextField
            label="Password"
            name="password"
            type="password"
            required
            autoComplete="current-password"
            hint="The one you already sign in with."
          />
        ) : (
          <NewPasswordField />
        )}
        <FormError />
        <SubmitButton size="large">Join workspace</SubmitButton>
      </Form>
    </AuthLayout>
  );
}
