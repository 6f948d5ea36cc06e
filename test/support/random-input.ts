import fc from "fast-check";

/** Timed input at and around some sprites and keys, sensible or not. */
export function randomInput({ sprites, keys, width, height }, maxLength = 120) {
  const place = fc.oneof(
    { weight: 4, arbitrary: fc.record({ sprite: fc.constantFrom(...sprites) }) },
    fc.record({ x: fc.integer({ min: -20, max: width + 20 }), y: fc.integer({ min: -20, max: height + 20 }) }),
  );
  const pointer = fc.constantFrom(0, 0, 0, 1);
  const mouse = fc
    .tuple(fc.constantFrom("click", "click", "down", "up", "move"), place, pointer)
    .map(([kind, at, pointer]) => ({ kind, ...at, pointer }));
  const key = fc.record({ kind: fc.constantFrom("key", "keydown", "keyup"), key: fc.constantFrom(...keys) });
  const input = fc.oneof(
    { weight: 6, arbitrary: mouse },
    { weight: 3, arbitrary: key },
    fc.record({ kind: fc.constant("cancel"), pointer }),
  );
  return fc.array(fc.tuple(fc.integer({ min: 0, max: 900 }), input), { maxLength, size: "max" }).map((steps) => {
    let t = 0;
    return steps.map(([gap, event]) => {
      t += gap;
      return { ...event, t };
    });
  });
}

export const simonInput = randomInput({
  sprites: [1, 2, 3, 5],
  keys: ["1", "2", "3", "space"],
  width: 500,
  height: 450,
});
