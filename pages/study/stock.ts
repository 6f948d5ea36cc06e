/** The stock behaviours, and what a new script begins as. As from Director's library, one is copied into the cast. */
import stock from "../../cast/stock-lingo/cast.json";

const texts = import.meta.glob<string>(["../../cast/stock-lingo/*.ls", "../../cast/stock/*.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});

export type Language = "ls" | "ts";

export const STOCK_NAMES = stock.members.map(({ name }) => name);

export function stockText(name: string, language: Language): string {
  const file = stock.members.find((member) => member.name === name)?.file ?? "";
  return texts[`../../cast/${language === "ls" ? `stock-lingo/${file}` : `stock/${file.replace(/ls$/, "ts")}`}`] ?? "";
}

export const STARTERS = {
  frame: "on exitFrame me\n  go to the frame\nend\n",
  behavior: "on mouseUp me\n  \nend\n",
  movieScript: "on startMovie\n  \nend\n",
  parentScript: "on new me\n  return me\nend\n",
} as const;

export function typeScriptStarter(name: string, isFrameScript: boolean): string {
  const words = name.match(/[a-z\d]+/gi) ?? [];
  const className = `${words.map((word) => word[0]?.toUpperCase() + word.slice(1)).join("")}Behavior`.replace(
    /^\d|^B(?=ehavior$)/,
    "My$&",
  );
  const [imports, handler] = isFrameScript
    ? [", go, the", "exitFrame(): void {\n    go(the.frame);\n  }"]
    : ["", "mouseUp(): void {}"];
  return `import { Behavior${imports} } from "exitframe";\n\nexport class ${className} extends Behavior {\n  ${handler}\n}\n`;
}
