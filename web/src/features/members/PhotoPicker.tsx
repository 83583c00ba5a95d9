import { useMutation } from "@tanstack/react-query";
import { type ComponentProps, useRef } from "react";
import { Button } from "@/ui/Button";
import { toastError } from "@/ui/toast";
import { Avatar } from "./Avatar";

const PHOTO_SIDE = 256;

type PhotoPickerProps = Pick<ComponentProps<typeof Avatar>, "member" | "preview"> & {
  onChange: (photo: Blob | null) => unknown;
};

export function PhotoPicker({ member, preview, onChange }: PhotoPickerProps) {
  const inputRef = useRef<HTMLInputElement>(null);
  const hasPhoto = Boolean(preview || member?.photo_version);
  const change = useMutation({
    mutationFn: async (file: File | null) => onChange(file && (await squarePhoto(file))),
    onError: toastError,
  });

  return (
    <div className="flex items-center gap-3">
      <Avatar member={member} preview={preview} size="large" />
      <input
        ref={inputRef}
        hidden
        type="file"
        accept="image/*"
        onChange={({ target }) => {
          if (target.files?.[0]) change.mutate(target.files[0]);
          target.value = "";
        }}
      />
      <Button busy={change.isPending} onClick={() => inputRef.current?.click()}>
        {hasPhoto ? "Change photo" : "Add photo"}
      </Button>
      {hasPhoto && (
        <Button variant="ghost" onClick={() => change.mutate(null)}>
          Remove photo
        </Button>
      )}
    </div>
  );
}

/** Crops a picture to its central square and scales that down. */
async function squarePhoto(file: File): Promise<Blob> {
  const image = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a picture that this browser can read.`);
  });
  const side = Math.min(image.width, image.height);
  const scaled = await createImageBitmap(image, (image.width - side) / 2, (image.height - side) / 2, side, side, {
    resizeWidth: PHOTO_SIDE,
    resizeHeight: PHOTO_SIDE,
    resizeQuality: "high",
  });
  const canvas = new OffscreenCanvas(PHOTO_SIDE, PHOTO_SIDE);
  canvas.getContext("2d")?.drawImage(scaled, 0, 0);
  return canvas.convertToBlob({ type: "image/webp", quality: 0.9 });
}
