import { image, Player, propList, rect, rgb } from "exitframe";
import { movieOf } from "../support/stage-set.ts";
import { race } from "./measure.ts";

const SIDE = 512;

function plainCopy(source, target, size, left, top) {
  for (let y = 0; y < size; y++) target.set(source.subarray(y * SIDE, y * SIDE + size), (top + y) * SIDE + left);
}

function keyedCopy(source, target, size, left, top) {
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const pixel = source[y * SIDE + x];
      if (pixel !== -1) target[(top + y) * SIDE + left + x] = pixel;
    }
  }
}

function blendedCopy(source, target, size, left, top) {
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const at = (top + y) * SIDE + left + x;
      const over = source[y * SIDE + x];
      const under = target[at];
      const redBlue = (Math.imul(over & 0xff00ff, 100) + Math.imul(under & 0xff00ff, 156)) >>> 8;
      const green = ((over & 0xff00) * 100 + (under & 0xff00) * 156) >>> 8;
      target[at] = (redBlue & 0xff00ff) | (green & 0xff00) | 0xff000000;
    }
  }
}

function maskedCopy(source, target, size, left, top, mask) {
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      if (mask[y * SIDE + x]) target[(top + y) * SIDE + left + x] = source[y * SIDE + x];
    }
  }
}

function darkestCopy(source, target, size, left, top) {
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const at = (top + y) * SIDE + left + x;
      const over = source[y * SIDE + x];
      const under = target[at];
      target[at] =
        Math.min(over & 0xff, under & 0xff) |
        Math.min(over & 0xff00, under & 0xff00) |
        Math.min(over & 0xff0000, under & 0xff0000) |
        0xff000000;
    }
  }
}

function doubledCopy(source, target, size, left, top) {
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) target[(top + y) * SIDE + left + x] = source[(y >> 1) * SIDE + (x >> 1)];
  }
}

export default function* () {
  const player = new Player(movieOf());
  const [source, target] = player.run(() => [image(SIDE, SIDE, 32), image(SIDE, SIDE, 32)]);
  const [sourcePixels, targetPixels] = [new Int32Array(SIDE * SIDE).fill(-1), new Int32Array(SIDE * SIDE).fill(-1)];
  for (let y = 0; y < SIDE; y += 2) {
    source.fill(0, y, SIDE, y + 1, rgb(0, 0, 0));
    sourcePixels.fill(0xff000000, y * SIDE, (y + 1) * SIDE);
  }
  const mask = Uint8Array.from(sourcePixels, (pixel) => Number(pixel !== -1));
  const cases = [
    ["copy ink", plainCopy, undefined],
    ["background transparent", keyedCopy, propList({ ink: 36 })],
    ["darkest ink", darkestCopy, propList({ ink: 39 })],
    ["a blend", blendedCopy, propList({ blendLevel: 100 })],
    ["a mask", maskedCopy, propList({ maskImage: source.createMask() })],
    ["stretching", doubledCopy, undefined],
  ];
  for (const [name, byHand, options] of cases) {
    for (const size of [400, 32]) {
      const times = Math.ceil(4_000_000 / size ** 2);
      const from = byHand === doubledCopy ? rect(0, 0, size / 2, size / 2) : rect(0, 0, size, size);
      const to = rect(50, 60, 50 + size, 60 + size);
      const [ours, baseline] = race([
        () =>
          player.run(() => {
            for (let turn = 0; turn < times; turn++) target.copyPixels(source, to, from, options);
          }),
        () => {
          for (let turn = 0; turn < times; turn++) byHand(sourcePixels, targetPixels, size, 50, 60, mask);
        },
      ]);
      yield {
        name: `copyPixels, ${size} pixels square, ${name}, to a hand-written loop`,
        value: ours / baseline,
        unit: "x",
        atMost: 2,
      };
    }
  }
}
