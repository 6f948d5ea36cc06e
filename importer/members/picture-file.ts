/** Which picture files both a page and Node can show. */
import { imageMeta } from "image-meta";

const FORMATS = "PNG, JPEG, GIF, WebP or BMP";

/** Whether a file of each format has its end. One that lacks it shows in part in Node, and not at all in a page. */
const isWhole: Record<string, (file: Uint8Array, view: DataView) => boolean> = {
  png: (file) => lastIndexOf(file, [0x49, 0x45, 0x4e, 0x44, 0xae, 0x42, 0x60, 0x82]) > 0,
  // A thumbnail has an end of its own, so the end must come after the last scan.
  jpg: (file) => lastIndexOf(file, [0xff, 0xd9]) > lastIndexOf(file, [0xff, 0xda]),
  gif: (file) => lastIndexOf(file.subarray(-256), [0, 0x3b]) >= 0,
  webp: (file, view) => view.getUint32(4, true) + 7 <= file.length,
  bmp: (file, view) => view.getUint32(2, true) <= file.length + 2,
  avif: () => true,
  ico: () => true,
};

export interface PictureHeader {
  type?: string;
  width?: number;
  height?: number;
  /** Worded to follow "This picture". */
  fault?: string;
}

/** Decodes nothing, since a small file can decode to gigabytes. */
export function pictureHeader(file: Uint8Array): PictureHeader {
  try {
    const { type = "", width = 0, height = 0 } = imageMeta(file);
    const check = isWhole[type];
    if (!check) return { fault: `is a ${type.toUpperCase()} file, which browsers do not show. Save it as ${FORMATS}` };
    const view = new DataView(file.buffer, file.byteOffset, file.length);
    return { type, width, height, fault: check(file, view) ? undefined : "is cut off before its end" };
  } catch {
    const isTiff = /^(II\*\0|MM\0\*)/.test(String.fromCharCode(...file.subarray(0, 4)));
    return {
      fault: isTiff
        ? `is a TIFF file, which browsers do not show. Save it as ${FORMATS}`
        : `is damaged, or is not ${FORMATS}`,
    };
  }
}

function lastIndexOf(file: Uint8Array, bytes: number[]): number {
  return file.findLastIndex((first, at) => first === bytes[0] && bytes.every((byte, step) => file[at + step] === byte));
}
