import { BellOff, BellRing } from "lucide-react";
import { useState } from "react";
import { IconButton } from "@/ui/Button";
import { toastError } from "@/ui/toast";
import { chooseNotifications, notificationsAreOn } from "./notifications";

const UNSUPPORTED = "This browser cannot show notifications from Deskmate.";

export function NotificationsButton() {
  const [isOn, setOn] = useState(notificationsAreOn);

  async function toggle() {
    if (!isOn) await requirePermission();
    chooseNotifications(!isOn);
    setOn(!isOn);
  }

  return (
    <IconButton
      label={isOn ? "Turn notifications off" : "Turn notifications on"}
      onClick={() => toggle().catch(toastError)}
    >
      {isOn ? <BellRing /> : <BellOff />}
    </IconButton>
  );
}

/** Asks the person, and throws the reason if notifications cannot be shown. */
async function requirePermission(): Promise<void> {
  if (!isSecureContext)
    throw new Error("Browsers show notifications only for HTTPS sites. Ask whoever runs Deskmate to set up HTTPS.");
  if (!("Notification" in window)) throw new Error(UNSUPPORTED);

  const permission = await Notification.requestPermission();
  if (permission === "denied")
    throw new Error(
      "Your browser blocks notifications from this site. Allow them in its site settings, then try again.",
    );
  if (permission !== "granted") throw new Error("Notifications stay off until you allow them when your browser asks.");

  try {
    new Notification("Notifications are on", { body: "New inbox items appear like this while you are elsewhere." });
  } catch {
    // Android grants the permission, but lets no page make one.
    throw new Error(UNSUPPORTED);
  }
}
