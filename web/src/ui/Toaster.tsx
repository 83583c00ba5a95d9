import { Toast } from "@base-ui/react/toast";
import { CircleAlert, CircleCheck, Info, X } from "lucide-react";
import { useEffect } from "react";
import { createRoot } from "react-dom/client";
import { buttonClass } from "./Button";

const toastManager = Toast.createToastManager();

/** Resolves once toasts can be shown. */
export function startToaster(): Promise<typeof toastManager> {
  return new Promise((resolve) =>
    createRoot(document.createElement("div")).render(<Toaster onReady={() => resolve(toastManager)} />),
  );
}

function Toaster({ onReady }: { onReady: () => void }) {
  useEffect(onReady, [onReady]);
  return (
    <Toast.Provider toastManager={toastManager}>
      <Toast.Portal>
        <Toast.Viewport className="fixed z-10 flex flex-col-reverse items-start gap-2 outline-none max-md:inset-x-3 max-md:bottom-32 max-md:items-center md:bottom-5 md:left-61">
          <Toasts />
        </Toast.Viewport>
      </Toast.Portal>
    </Toast.Provider>
  );
}

function Toasts() {
  return Toast.useToastManager().toasts.map((toast) => (
    <Toast.Root
      key={toast.id}
      toast={toast}
      className="floating flex max-w-md items-center gap-1 py-1.5 pr-1.5 pl-3 data-limited:hidden"
    >
      <ToastIcon type={toast.type} />
      <Toast.Title render={<p />} className="px-1" />
      <Toast.Action className={buttonClass()} />
      <Toast.Close aria-label="Dismiss" aria-hidden={false} className={buttonClass({ variant: "ghost", size: "icon" })}>
        <X />
      </Toast.Close>
    </Toast.Root>
  ));
}

function ToastIcon({ type }: { type?: string }) {
  if (type === "error") return <CircleAlert className="text-failed" />;
  return type === "notice" ? <Info className="text-attention" /> : <CircleCheck className="text-done" />;
}
