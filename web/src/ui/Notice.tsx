import clsx from "clsx";
import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

const tones = {
  info: { Icon: Info, box: "bg-hover text-muted", icon: "", role: undefined },
  done: { Icon: CircleCheck, box: "bg-done/10", icon: "text-done", role: "status" },
  attention: { Icon: TriangleAlert, box: "bg-attention/10", icon: "text-attention", role: "status" },
  failed: { Icon: CircleAlert, box: "bg-failed/10", icon: "text-failed", role: "alert" },
};

interface NoticeProps {
  tone?: keyof typeof tones;
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone = "info", action, children }: NoticeProps) {
  const { Icon, box, icon, role } = tones[tone];
  return (
    <div role={role} className={clsx("flex flex-wrap items-center gap-x-3 gap-y-2 rounded-card px-3 py-2.5", box)}>
      <div className="flex min-w-0 flex-1 basis-56 gap-2.5">
        <Icon className={clsx("mt-0.5", icon)} />
        <div className="min-w-0 wrap-anywhere">{children}</div>
      </div>
      {action}
    </div>
  );
}
