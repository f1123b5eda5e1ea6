/** A picture file as pixels, and as text that can be stored. */
import { admitPicture } from "engine";
import { make, pen } from "../../dom";

/** A tab's storage holds about five million characters. */
const LARGEST_KEPT_AS_IT_IS = 1_500_000;
const KEPT_QUALITY = 0.9;

/** Loading reads no more than the picture's size, so one past the limit is refused before it is decoded. */
export async function loadImage(src: string): Promise<HTMLImageElement> {
  const image = await new Promise<HTMLImageElement>((resolve, reject) => {
    const onerror = () => reject(new Error("This browser cannot read that file as a picture. A PNG or a JPEG will do."));
    const loading: HTMLImageElement = make("img", { src, onload: () => resolve(loading), onerror });
  });
  admitPicture(image.naturalWidth, image.naturalHeight);
  return image;
}

function drawn(image: HTMLImageElement): CanvasRenderingContext2D {
  const context = pen(make("canvas", { width: image.naturalWidth, height: image.naturalHeight }));
  Object.assign(context, { fillStyle: "#fff" }).fillRect(0, 0, image.naturalWidth, image.naturalHeight);
  context.drawImage(image, 0, 0);
  return context;
}

export const pixelsOf = (image: HTMLImageElement): ImageData => drawn(image).getImageData(0, 0, image.naturalWidth, image.naturalHeight);

export function asDataAddress(file: Blob, image: HTMLImageElement): Promise<string> {
  if (file.size > LARGEST_KEPT_AS_IT_IS) return Promise.resolve(drawn(image).canvas.toDataURL("image/jpeg", KEPT_QUALITY));
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.readAsDataURL(file);
  });
}
