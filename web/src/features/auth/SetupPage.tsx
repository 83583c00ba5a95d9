import { useQuery } from "@tanstack/react-query";
import { Navigate } from "@tanstack/react-router";
import { useState } from "react";
import { api, bodyOf } from "@/api/client";
import { suggestSlug } from "@/lib/text";
import { useSuggestion } from "@/lib/useSuggestion";
import { FieldPair, TextField } from "@/ui/Field";
import { Form, FormError, type FormValues, SubmitButton } from "@/ui/Form";
import { AuthLayout } from "./AuthLayout";
import { NameFields, NewPasswordField, newAccount } from "./accountFields";
import { useEnter, useFragmentParam } from "./session";

export function SetupPage() {
  const token = useFragmentParam("token");
  const enter = useEnter();
  const [workspaceName, setWorkspaceName] = useState("");
  const slug = useSuggestion(suggestSlug(workspaceName));
  const instance = useQuery({ queryKey: ["instance"], queryFn: () => bodyOf(api.GET("/api/v1/instance")) });

  async function setUp(values: FormValues) {
    const body = {
      ...newAccount(values),
      token: token ?? values("token"),
      email: values("email"),
      workspace: { name: workspaceName, slug: slug.value },
    };
    await enter(await bodyOf(api.POST("/api/v1/setup", { body })));
  }

  if (instance.data?.needs_setup === false) return <Navigate to="/" replace />;
  return (
    <AuthLayout
      title="Set up Deskmate"
      subtitle="A workspace where AI agents are teammates."
      footer="You will be the owner of this workspace and the administrator of this server."
    >
      <Form onSubmit={setUp}>
        {!token && (
          <TextField
            label="Setup token"
            name="token"
            required
            hint="It is in the link that the server printed when it started."
          />
        )}
        <FieldPair>
          <TextField
            label="Workspace name"
            name="workspace.name"
            required
            placeholder="Acme"
            value={workspaceName}
            onChange={(event) => setWorkspaceName(event.target.value)}
          />
          <TextField
            label="Name in links"
            name="workspace.slug"
            required
            placeholder="acme"
            autoCapitalize="none"
            {...slug}
          />
        </FieldPair>
        <NameFields />
        <TextField label="Email" name="email" type="email" required autoComplete="username" />
        <NewPasswordField />
        <FormError />
        <SubmitButton size="large">Create workspace</SubmitButton>
      </Form>
    </AuthLayout>
  );
}
