import { useMutation } from "@tanstack/react-query";
import { useMe } from "@/features/members/api";
import { Button, type ButtonProps } from "@/ui/Button";
import { toastError } from "@/ui/toast";
import type { Channel } from "./api";
import { setMembership, useOpenChannel } from "./channels";

export function JoinButton({ channel, ...button }: ButtonProps & { channel: Channel }) {
  const me = useMe();
  const open = useOpenChannel();
  const joining = useMutation({
    mutationFn: () => setMembership(channel.id, me.id, true),
    // Someone who followed a link to a message is already where they want to be.
    onSuccess: () => location.pathname.endsWith(channel.id) || open(channel),
    onError: toastError,
  });
  return <Button busy={joining.isPending} onClick={() => joining.mutate()} {...button} />;
}
