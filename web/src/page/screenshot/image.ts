/** A picture file as pixels, and as text that can be stored. */
import { make, pen } from "../../dom";
import { admitPicture } from "../engine";
import { addressOf } from "../state/attachments";

/** A tab's storage holds about five million characters. */
const LARGEST_KEPT_AS_IT_IS = 1_500_000;
const KEPT_QUALITY = 0.9;
/** Some browsers add a little noise to all pixels, which does no harm. */
const MOST_NOISE = 16;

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

/** A browser that guards against fingerprinting gives a page false pixels, and no error. */
function hidesPixels(): boolean {
  const [side, paint] = [8, [200, 120, 40, 255]];
  const context = pen(make("canvas", { width: side, height: side }));
  Object.assign(context, { fillStyle: `rgb(${paint.slice(0, 3).join()})` }).fillRect(0, 0, side, side);
  return context.getImageData(0, 0, side, side).data.some((value, index) => Math.abs(value - (paint[index % paint.length] ?? 0)) > MOST_NOISE);
}

export function pixelsOf(image: HTMLImageElement): ImageData {
  if (hidesPixels()) {
    throw new Error("This browser hides a picture's pixels from the page, to guard against fingerprinting. Allow this page to read canvas data, use another browser, or give the board as text.");
  }
  return drawn(image).getImageData(0, 0, image.naturalWidth, image.naturalHeight);
}

export const storable = (file: Blob, image: HTMLImageElement): Promise<string> =>
  file.size > LARGEST_KEPT_AS_IT_IS ? Promise.resolve(drawn(image).canvas.toDataURL("image/jpeg", KEPT_QUALITY)) : addressOf(file);
