/** Twice the size stays sharp on a phone. */
const SCALE = 2;
/** Safari refuses a canvas much larger than this, each way. */
const LONGEST_SIDE = 4096;

/** Saves an image of this site, as it is drawn now, as a PNG file. */
export async function savePng(image: HTMLImageElement, name: string): Promise<void> {
  await image.decode();
  const { naturalWidth, naturalHeight } = image;
  const scale = Math.min(SCALE, LONGEST_SIDE / Math.max(naturalWidth, naturalHeight));
  const canvas = document.createElement("canvas");
  canvas.width = naturalWidth * scale;
  canvas.height = naturalHeight * scale;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  Object.assign(document.createElement("a"), { href: canvas.toDataURL(), download: `${name}.png` }).click();
}
