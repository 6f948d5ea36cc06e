import fc from "fast-check";
import { expect, it } from "vitest";
import { copyPixels } from "../../../runtime/imaging/copy-pixels.ts";
import { pixelsOf, whiteRaster } from "../../../runtime/imaging/pixels.ts";

const plain = { ink: 0, foreColor: 0, backColor: 0xffffff, oneBit: false, blend: 255, useAlpha: false };

function numbered(width, height) {
  const raster = whiteRaster(width, height);
  pixelsOf(raster).set(Array.from({ length: width * height }, (_, at) => at | 0xff000000));
  return raster;
}

const edge = fc.integer({ min: -6, max: 70 });
const area = fc.tuple(edge, edge, edge, edge);

it("copies what a pixel-by-pixel reading of the rects would, wherever they lie", () => {
  fc.assert(
    fc.property(area, area, fc.boolean(), fc.constantFrom(0, 36), (given, from, sameSize, ink) => {
      const to = sameSize ? [given[0], given[1], given[0] + from[2] - from[0], given[1] + from[3] - from[1]] : given;
      const [source, target] = [numbered(60, 20), whiteRaster(64, 24)];
      copyPixels(target, source, to, from, { ...plain, ink });
      const expected = pixelsOf(whiteRaster(64, 24)).map((white, at) => {
        const place = [at % 64, Math.floor(at / 64)];
        if (place.some((value, axis) => value < to[axis] || value >= to[axis + 2] || from[axis + 2] <= from[axis]))
          return white;
        const [x, y] = place.map(
          (value, axis) =>
            from[axis] +
            Math.floor(((value - to[axis] + 0.5) * (from[axis + 2] - from[axis])) / (to[axis + 2] - to[axis])),
        );
        return x >= 0 && x < 60 && y >= 0 && y < 20 ? pixelsOf(source)[y * 60 + x] : white;
      });
      expect(Buffer.from(expected.buffer).equals(Buffer.from(target.data.buffer))).toBe(true);
    }),
    { seed: 1, numRuns: 400 },
  );
});

it("copies within one image as if from a copy of it", () => {
  const raster = numbered(1, 4);
  copyPixels(raster, raster, [0, 1, 1, 4], [0, 0, 1, 3], plain);
  expect([...pixelsOf(raster)].map((pixel) => pixel & 255)).toEqual([0, 0, 1, 2]);
});

it("puts each corner of the source in its corner of a quad that is not a parallelogram", () => {
  const target = whiteRaster(20, 10);
  copyPixels(
    target,
    numbered(2, 2),
    [
      [6, 0],
      [14, 0],
      [20, 10],
      [0, 10],
    ],
    [0, 0, 2, 2],
    plain,
  );
  const at = (x, y) => pixelsOf(target)[y * 20 + x] & 255;
  expect([at(7, 0), at(12, 0), at(1, 9), at(18, 9), at(1, 0)]).toEqual([0, 1, 2, 3, 255]);
});
