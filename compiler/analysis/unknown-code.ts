/** What code that is not among the sources can reach: text that the movie runs, its TypeScript, and other movies. */
import { parseLiteral } from "../../runtime/values/index.ts";
import type { ScriptInfo } from "../resolve/program.ts";
import type { Node } from "../resolve/tree.ts";
import { ANY_NAME } from "./by-name.ts";
import type { MovieTypes } from "./movie-types.ts";
import { NUMBER, type Texts, wordTest } from "./texts.ts";
import { anyType, booleanType, voidType } from "./types.ts";

/** An expression cannot set a global, or a variable of the handler that runs it. */
export type Code = "expression" | "statements";

/** A place where the movie runs text that could say anything, or works out a name that could be any. */
export interface Opening {
  readonly script: ScriptInfo;
  readonly what: Code | "message";
}

/** With one of these, code can reach a name that is not among its own words. */
const reachesOtherNames =
  `value do dolingo doandwait tell call send callancestor sendancestor sendsprite sendallsprites callhandler
  timeout timeouthandler parseurl symbol script scripttext globals setcontents setcontentsafter setcontentsbefore scriptinstancelist actorlist timeoutlist mousedownscript
  mouseupscript keydownscript keyupscript timeoutscript`.split(/\s+/);

const indexing = /[\p{L}\d_\0)\]]\s*\[|[gs]et(a?prop|at)|count/u;

export class UnknownCode {
  readonly openings = new Map<Node, Opening>();
  /** What else can have the movie run anything: a Flash member, or its TypeScript or another movie. */
  readonly outside = new Set<"flash" | "foreign">();
  readonly #done = new Set<string>();

  constructor(private readonly types: MovieTypes) {}

  /** The movie runs a text. Returns whether it could reach any name. */
  run(texts: Texts, code: Code): boolean {
    const unread = texts?.filter((text) => code === "statements" || !isData(text));
    const isNamed = wordTest(unread ?? []);
    const isAnything = !unread || reachesOtherNames.some(isNamed);
    const id = isAnything ? code : `${code} ${unread.join("\n")}`;
    if (!this.types.isWhole || this.#done.has(id) || unread?.length === 0) return isAnything;
    this.#done.add(id);
    if (isAnything) this.#reachAll(code);
    else this.reach(isNamed, code);
    if (isAnything || unread.some((text) => indexing.test(text))) this.index();
    return isAnything;
  }

  #reachAll(code: Code): void {
    const { byName, program } = this.types;
    for (const script of program.scripts) {
      this.types.useRaw(script);
      byName.letEscape(script);
    }
    this.reach(() => true, code);
    byName.send("objects", ANY_NAME, [], anyType);
  }

  /** Code may use each name that passes a test in any way. `isCalled` can say more of handlers. */
  reach(isNamed: (key: string) => boolean, code: Code, isCalled = isNamed): void {
    const { types } = this;
    const { byName, program } = types;
    const globals = [...program.globals].filter(([key]) => isNamed(key));
    for (const [, global] of globals) {
      byName.expose(types.of(global));
      if (code === "statements") byName.fill(types.of(global), anyType);
    }
    if (isNamed("clearglobals")) this.clearGlobals();
    if (isNamed("showglobals")) this.readGlobals();
    for (const key of program.handlersNamed.keys()) {
      for (const audience of ["objects", "movie"] as const) {
        if (!(audience === "movie" ? isCalled : isNamed)(key)) continue;
        byName.send(audience, key, [], anyType);
        byName.answersTo(audience, key);
      }
    }
    for (const key of program.propertiesNamed.keys()) if (isNamed(key)) byName.property(key, anyType);
    if (isNamed("new") || isNamed("birth") || isNamed("rawnew")) byName.forEscaped("raw", (each) => types.useRaw(each));
    types.changedGeometry.add(booleanType);
  }

  /** Code may read and set, by a computed name or a position, the properties of any object that it is handed. */
  index(): void {
    this.types.byName.anyProperty(anyType);
  }

  readGlobals(): void {
    for (const global of this.types.program.globals.values()) this.types.byName.expose(this.types.of(global));
  }

  clearGlobals(): void {
    for (const global of this.types.program.globals.values()) this.types.byName.fill(this.types.of(global), voidType);
  }
}

/** Whether `value` reads a text without running anything. */
export function isData(text: string): boolean {
  let isLiteral = true;
  try {
    parseLiteral(text.replaceAll(NUMBER, "1"), () => {
      isLiteral = false;
      return undefined;
    });
  } catch {
    // A point of something that is no number fails as the movie plays too.
  }
  return isLiteral;
}
