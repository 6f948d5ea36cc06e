import { gameLimits } from "../game.ts";

/** The pad's directions. A set of them is a number, with a bit for each in this order. */
export const DIRECTIONS = "^>v<";

export type Command =
  | { readonly letter: "p"; readonly direction: string }
  | { readonly letter: "i"; readonly interval: number }
  | { readonly letter: "e" | "n" | "k"; readonly characters: string }
  | { readonly letter: "r"; readonly odds: number }
  | { readonly letter: "c"; readonly count: number; readonly characters: string }
  | { readonly letter: "s"; readonly points: number }
  | { readonly letter: "o" }
  | { readonly letter: "f"; readonly name: string; readonly voices: number }
  | { readonly letter: "d"; readonly ways: 2 | 4; readonly characters: string; readonly pads: string };

/** What is wrong with a command. Past a limit, the whole game is refused; otherwise the command can be left out. */
export interface Problem {
  readonly message: string;
  readonly pastLimit?: boolean;
}

const USAGE: Readonly<Record<string, string>> = {
  r: "r takes the odds against, above 0: r10 fires one time in 10.",
  i: "i takes a number of steps, above 0: i2 fires on every second step.",
  p: "p takes one direction of the pad: p^, p>, pv or p<.",
  e: "e takes the characters to look for: e@ fires if there is an @.",
  n: "n takes the characters to look for: n@ fires if there is no @.",
  c: "c takes a count from 0 to 9, and characters: c3,o fires where three of the blank cells hold an o.",
  s: "s takes a number of points, or nothing for 1: s10.",
  o: "o ends the game, and takes nothing.",
  f: "f takes the name of a sound, and perhaps a number of voices: fl1 or fu1,5.",
  d: "d takes 2 or 4 ways, that many characters to turn, and that many directions, each optional: d,>v<^,>v<^ or d2,ab.",
  k: "k takes the characters to keep: k@.",
};

/** Reads one command, such as "r10" or "c3,o". */
export function readCommand(text: string): Command | Problem {
  const [letter = ""] = text;
  const usage = USAGE[letter];
  if (!usage) {
    const hint = USAGE[letter.toLowerCase()]
      ? "Commands are lower case."
      : `The commands are ${Object.keys(USAGE).join(" ")}.`;
    return { message: `There is no command "${letter}". ${hint}` };
  }
  const command = withArguments(letter, text.slice(1).trim().split(","));
  if (command?.letter === "f" && command.voices > gameLimits.voices) {
    return { message: `A sound may have at most ${gameLimits.voices} voices.`, pastLimit: true };
  }
  return command ?? { message: usage };
}

function withArguments(letter: string, all: readonly string[]): Command | undefined {
  const [first = "", second = "", third = ""] = all;
  const number = first === "" ? Number.NaN : Number(first);
  if (all.length > ({ c: 2, f: 2, d: 3 }[letter] ?? 1)) return undefined;
  switch (letter) {
    case "p":
      return first.length === 1 && DIRECTIONS.includes(first) ? { letter, direction: first } : undefined;
    case "i":
      return number > 0 ? { letter, interval: number } : undefined;
    case "r":
      return number > 0 ? { letter, odds: number } : undefined;
    case "e":
    case "n":
    case "k":
      return first ? { letter, characters: first } : undefined;
    case "c":
      return /^\d$/.test(first.trim()) && second ? { letter, count: number, characters: second } : undefined;
    case "s":
      return first === "" || Number.isFinite(number) ? { letter, points: first === "" ? 1 : number } : undefined;
    case "o":
      return first ? undefined : { letter };
    case "f":
      return first && /^\s*([1-9]\d*)?$/.test(second)
        ? { letter, name: first, voices: Number(second) || 2 }
        : undefined;
    default: {
      const ways = first === "2" ? 2 : 4;
      const enough = [second, third].every((list) => list === "" || [...list].length >= ways);
      const valid = /^[24]?$/.test(first) && enough && [...third].every((pad) => DIRECTIONS.includes(pad));
      return valid ? { letter: "d", ways, characters: second, pads: third } : undefined;
    }
  }
}

/** The inverse of `readCommand`. */
export function commandText({ letter, ...values }: Command): string {
  return letter + Object.values(values).join(",").replace(/,+$/, "");
}
