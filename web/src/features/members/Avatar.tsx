import clsx from "clsx";
import { Bot, UserRound } from "lucide-react";
import type { Member } from "@/api/types";
import { initials } from "@/lib/text";
import { photoUrl } from "./api";

const sizes = {
  small: "size-5 text-[9px]",
  medium: "size-7 text-[11px]",
  large: "size-12 text-reading",
};

interface AvatarProps {
  member: Pick<Member, "id" | "name" | "is_agent" | "photo_version"> | undefined;
  size?: keyof typeof sizes;
  /** A photo that is not saved yet. */
  preview?: string;
}

/** People are circles and agents rounded squares. Always shown beside a name, so it has none of its own. */
export function Avatar({ member, size = "small", preview }: AvatarProps) {
  const shape = clsx(
    "grid shrink-0 place-items-center font-semibold select-none",
    sizes[size],
    member?.is_agent ? "rounded-[28%]" : "rounded-full",
  );
  if (!member) {
    return (
      <span className={clsx(shape, "border border-dashed border-line-strong text-muted")}>
        <UserRound className="size-[62%]" />
      </span>
    );
  }

  const photo = preview ?? photoUrl(member);
  if (photo) return <img src={photo} alt="" draggable={false} className={clsx(shape, "object-cover")} />;
  if (member.is_agent) {
    return (
      <span className={clsx(shape, "bg-ink text-inverse")}>
        <Bot className={size === "small" ? "size-3.5 stroke-2" : "size-[62%]"} />
      </span>
    );
  }
  const hue = hueOf(member.name);
  return (
    <span
      aria-hidden="true"
      data-initials={initials(member.name)}
      className={clsx(shape, "leading-none before:content-[attr(data-initials)]")}
      style={{
        background: `light-dark(oklch(0.91 0.04 ${hue}), oklch(0.38 0.05 ${hue}))`,
        color: `light-dark(oklch(0.36 0.07 ${hue}), oklch(0.93 0.03 ${hue}))`,
      }}
    />
  );
}

function hueOf(name: string): number {
  return [...name].reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0)) % 360, 0);
}
