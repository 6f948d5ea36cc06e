import { expect, it } from "vitest";
import { testedKeys } from "../../pages/player/tested-keys.ts";

it.each([
  [
    "codes and characters",
    'if keyPressed(123) or keyPressed(124) then move\nif the key = "z" then fire',
    "left right z",
  ],
  ["the labels of a case", "case the keyCode of\n  126, 125: climb\n  49:\n    jump\nend case", "down up space"],
  ["a variable and a constant", "kFire = 36\nk = the keyCode\nif k = kFire then fire", "return"],
  ["a list of the arrows' codes", "n = getPos([123, 124, 125, 126], the keyCode)", "left right down up"],
  [
    "a list of characters",
    "repeat with k in [32, 31, 30, 29, 28]\n  held[k] = keyPressed(numToChar(k))\nend repeat",
    "left right down up space",
  ],
  ["TypeScript", 'switch (the.key) {\n  case "p":\n    pause();\n}\nif (keyPressed(" ")) fire();', "space p"],
  [
    "no comment, cheat or other case",
    '-- if the key = "a"\nif keyPressed("x") then cheat\ncase n of\n  49: go 2\nend case',
    "",
  ],
])("a pad has the keys in %s", (_, script, keys) => {
  expect(testedKeys([script]).join(" ")).toBe(keys);
});
