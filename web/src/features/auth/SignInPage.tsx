import { useMutation } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useEffect, useRef } from "react";
import { api, bodyOf } from "@/api/client";
import { useSendsEmail } from "@/features/instance/useSendsEmail";
import { TextField } from "@/ui/Field";
import { Form, FormError, type FormValues, SubmitButton } from "@/ui/Form";
import { Notice } from "@/ui/Notice";
import { AuthLayout } from "./AuthLayout";
import { useEnter, useFragmentParam } from "./session";

export function SignInPage() {
  const enter = useEnter();
  const sendsEmail = useSendsEmail();
  const link = useSignInLink();

  async function signIn(values: FormValues) {
    const body = { email: values("email"), password: values("password") };
    await enter(await bodyOf(api.POST("/api/v1/sessions", { body })));
  }

  if (link.pending) return null;
  return (
    <AuthLayout
      title="Sign in to Deskmate"
      subtitle="Welcome back."
      footer={
        sendsEmail ? (
          <Link to="/reset-password" className="link">
            Lost your password?
          </Link>
        ) : (
          "New here, or lost your password? Ask an administrator of your workspace for a link."
        )
      }
    >
      <Form onSubmit={signIn}>
        {link.error && <Notice tone="attention">{link.error.message}</Notice>}
        <TextField label="Email" name="email" type="email" required autoComplete="username" />
        <TextField label="Password" name="password" type="password" required autoComplete="current-password" />
        <FormError />
        <SubmitButton size="large">Sign in</SubmitButton>
      </Form>
    </AuthLayout>
  );
}

/** Redeems the one-time link in the address, if there is one, exactly once. */
function useSignInLink() {
  const token = useFragmentParam("link");
  const enter = useEnter();
  const redeemed = useRef<string>(null);
  const { mutate, error } = useMutation({
    mutationFn: async (token: string) => enter(await bodyOf(api.POST("/api/v1/sessions/link", { body: { token } }))),
  });

  useEffect(() => {
    if (token && token !== redeemed.current) mutate(token);
    redeemed.current = token;
  }, [token, mutate]);

  return { pending: Boolean(token) && !error, error };
}
