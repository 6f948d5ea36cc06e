/** What is known of how strings and symbols are spelt. It says which names a computed name, or text that is run, can reach. */

/** Every spelling, in lower case, or nothing if it may be any. In one, `NUMBER` stands for any number's digits. */
export type Texts = readonly string[] | undefined;

export const NUMBER = "\0";
export const noTexts: Texts = [];

/** More spellings than this are not worth following. */
const mostTexts = 16;
const longestJoined = 400;

export function spelt(text: string): Texts {
  return text.includes(NUMBER) ? undefined : [text.toLowerCase()];
}

/** It is `these` itself if that will do. */
export function eitherText(these: Texts, those: Texts): Texts {
  if (these === those || those?.length === 0) return these;
  if (!these || !those) return undefined;
  const added = those.filter((text) => !these.includes(text));
  if (added.length === 0) return these;
  return these.length + added.length > mostTexts ? undefined : [...these, ...added];
}

export function joinedTexts(starts: Texts, ends: Texts): Texts {
  if (!starts || !ends || starts.length * ends.length > mostTexts) return undefined;
  const all = new Set(starts.flatMap((start) => ends.map((end) => (start + end).replace(/\0+/g, NUMBER))));
  return [...all].some((text) => text.length > longestJoined) ? undefined : [...all];
}

/** The test for whether a name can be one of the words of some spellings. */
export function wordTest(texts: readonly string[]): (key: string) => boolean {
  const words = texts.flatMap((text) => text.match(/[\p{L}\d_\0]+/gu) ?? []);
  // A number's sign or point would end a word, and a word may begin after digits.
  const plain = new Set(words.flatMap((word) => word.split(NUMBER)).map((word) => word.replace(/^\d+/, "")));
  const numbered = words.filter((word) => word.includes(NUMBER)).map(withoutDigits);
  return (key) => plain.has(key) || (/\d/.test(key) && numbered.some((word) => word.includes(withoutDigits(key))));
}

function withoutDigits(word: string): string {
  return word.replace(/[\d\0]/g, "");
}
