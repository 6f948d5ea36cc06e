import { expect, it } from "vitest";
import { goalOf, isGuarded, isRegression } from "../bench/verdict.ts";

it("the benchmark fails a figure that is clearly worse than its record, whichever way is worse", () => {
  const worse = (figure, recorded) => isRegression({ name: "", ...figure }, recorded);
  expect([2.9, 3.1, Number.NaN].map((value) => worse({ value, unit: "x" }, 2))).toEqual([false, true, true]);
  expect([700, 600].map((value) => worse({ value, unit: "x", atLeast: 20 }, 1000))).toEqual([false, true]);
  expect([102, 104].map((value) => worse({ value, unit: "kB of code" }, 100))).toEqual([false, true]);
  expect([1.01, 1.03].map((value) => worse({ value, unit: "x", noise: 0.02 }, 1))).toEqual([false, true]);
  expect(isGuarded({ name: "", value: 5, unit: "ms" })).toBe(false);
});

it("a goal that is missed is no regression", () => {
  const figure = { name: "", value: 4, unit: "x", atMost: 3 };
  expect([goalOf(figure).isMet, isRegression(figure, 4)]).toEqual([false, false]);
});
