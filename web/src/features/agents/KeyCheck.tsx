import { useMutation } from "@tanstack/react-query";
import { PlugZap } from "lucide-react";
import { api, bodyOf } from "@/api/client";
import { at } from "@/api/workspace";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import type { ModelTrial } from "./modelDraft";

interface KeyCheckProps {
  request: ModelTrial;
  /** Set when the form holds just what is saved, so that success also clears the agent's error. */
  savedAgentId?: string;
}

export function KeyCheck({ request, savedAgentId }: KeyCheckProps) {
  const check = useMutation({
    mutationFn: () =>
      savedAgentId
        ? bodyOf(api.POST("/api/v1/w/{slug}/agents/{id}/check", at({ id: savedAgentId })))
        : bodyOf(api.POST("/api/v1/w/{slug}/model-checks", { ...at(), body: request })),
  });
  const verdict = check.data ?? (check.error && { ok: false, message: check.error.message });

  return (
    <>
      <div className="flex items-center gap-3">
        <Button
          size="field"
          busy={check.isPending}
          onClick={(event) => event.currentTarget.form?.reportValidity() && check.mutate()}
        >
          {!check.isPending && <PlugZap />} Check key
        </Button>
        <span className="text-meta text-muted">Makes one small, real call to the model.</span>
      </div>
      {verdict && <Notice tone={verdict.ok ? "done" : "failed"}>{verdict.message}</Notice>}
    </>
  );
}
