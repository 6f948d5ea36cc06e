import { keyWithCode, testedKeys } from "../../pages/player/tested-keys.ts";

/** Lines after `case the keyCode of` that are searched for its labels. */
const CASE_LINES = 40;

/** The keys of the movie's pad, and any character or code on a line about keys: a wrong guess costs little here. */
export function namedKeys(scripts: readonly string[]): string[] {
  const found = new Set(testedKeys(scripts));
  for (const lines of scripts.map((script) => script.split(/\r\n?|\n/))) {
    for (const [index, line] of lines.entries()) {
      if (!/\bkey(code|pressed)?\b/i.test(line)) continue;
      const following = /\b(case|switch)\b/i.test(line) ? lines.slice(index + 1, index + CASE_LINES) : [];
      const labels = following.flatMap((each) => /^\s*(?:case )?([^:=]+):/.exec(each)?.[1] ?? []);
      for (const [, character, code] of [line, ...labels].join(" ").matchAll(/"(.)"|\b(\d{1,3})\b/g)) {
        const key = character?.toLowerCase() ?? keyWithCode(Number(code));
        if (key) found.add(key === " " ? "space" : key);
      }
    }
  }
  return [...found].sort();
}

export function usesKeys(scripts: readonly string[]): boolean {
  return scripts.some((script) =>
    /\bkey(code|pressed|down|up)?(script)?\b|(shift|control|option|command)down/i.test(script),
  );
}

/** The short texts that scripts compare something with, among which are passwords and the answers to riddles. */
export function typedWords(scripts: readonly string[]): string[] {
  const tests = scripts.flatMap((script) => script.match(/\bif\b.*|^[ \t]*(?:case )?".*/gim) ?? []);
  const compared = /(?:^|=|contains|starts|case)[ \t]*"([\w ]{2,20})"/gi;
  return [...new Set(tests.flatMap((test) => [...test.matchAll(compared)].map(([, word = ""]) => word)))];
}
