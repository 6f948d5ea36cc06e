/** The scripts of a movie as classes, handlers and variables. */
import { parseScript } from "../syntax/parse.ts";
import { type ClassTree, type HandlerTree, type Name, nameAt, type Place, type ScriptTree } from "../syntax/tree.ts";
import { runtimeExports } from "../vocabulary/index.ts";
import { type LocalFacts, surveyLocals } from "./locals.ts";

import { Mentions, type Traits } from "./mentions.ts";
import { className, memberName } from "./names.ts";
import { RunText } from "./run-text.ts";
import { redirectTells } from "./tell.ts";
import type { Variable } from "./tree.ts";

export type ScriptKind = "behavior" | "movieScript" | "parentScript";

export const baseClasses = { behavior: "Behavior", movieScript: "MovieScript", parentScript: "ParentScript" } as const;

/** One script to compile. */
export interface LingoSource {
  /** How messages name it, and how `Movie.scripts` finds it. */
  readonly file: string;
  readonly text: string;
  /** Its member's name. By default, the file's. */
  readonly name?: string;
  /** By default, guessed from its handlers. */
  readonly kind?: ScriptKind;
  /** It is in a cast that the movie can replace as it plays, so other scripts must find it by name. */
  readonly isSwappable?: boolean;
  /** @internal The score attaches it to a sprite or a frame. By default, every behavior is taken to be. */
  readonly isAttached?: boolean;
  /** @internal The name of the member, or of the marker, where the score first uses it. */
  readonly place?: string;
  /** @internal It is the script of a button, a bitmap or the like, and so has no instances. */
  readonly isOfMember?: boolean;
  /** @internal It has a port already, so a port only reads it for what it does. */
  readonly isLibrary?: boolean;
  /** @internal Its text, already parsed. */
  readonly tree?: ScriptTree;
  /** The values that the score gives its properties, one record for each sprite. */
  readonly parameters?: readonly Readonly<Record<string, unknown>>[];
}

export interface MovieNames {
  readonly members: readonly string[];
  readonly markers: readonly string[];
  /** The linked casts that did not come with the movie. */
  readonly absentCasts?: readonly string[];
  /** In lower case, from its fields and texts. A script may parse them into the keys of a property list. */
  readonly words: ReadonlySet<string>;
  /** @internal The text of each field that no one can type in, and that no other member is called like. */
  readonly texts?: ReadonlyMap<string, string>;
}

/** For each site, the words for the types that were seen there. */
export type SeenTypes = ReadonlyMap<string, readonly string[]>;

/** The name by which a run and a port agree on where a value was seen. */
export function siteAt({ title, source }: ScriptInfo, { line, column }: Place, role: string): string {
  // Scripts of several movies or casts may have one title.
  return `${title} ${source.text.length} ${line}:${column} ${role}`;
}

/** Hears how far a step of the work has come. A step's `total` may grow as it goes. */
export type ProgressListener = (step: string, done: number, total: number) => void;

export interface ProgramOptions {
  readonly onProgress?: ProgressListener;
  /** The text of the movie's TypeScript scripts, which may call into the Lingo and be called by it. */
  readonly typeScript?: readonly string[];
  readonly directorVersion?: number;
  /** With these, a port's report lists the members and markers that scripts name but the movie lacks. */
  readonly names?: MovieNames;
  /** @internal What its Flash members may have it run. */
  readonly flashStatements?: readonly string[] | "any";
  /** A port takes every text that `value` reads for data, which names no variable or handler, and checks that it is. */
  readonly onlyData?: boolean;
  /** @internal Unknown text and computed messages are taken to reach nothing, only to count what they cost. */
  readonly ignoresOpenings?: boolean;
  /** @internal The code notes the types of its values, for a port to learn from. */
  readonly notesTypes?: boolean;
  /** @internal The types that a port is to check for, by the site where a run showed them. */
  readonly learned?: SeenTypes;
  /** @internal The names that `typeScript` has only as other movies' own handlers, and so never calls in this one. */
  readonly uncalled?: ReadonlySet<string>;
  /** @internal No one will type a command at the movie, so a handler that it never names never runs. */
  readonly isClosed?: boolean;
  /** @internal The sources join a movie that is already playing, whose other scripts are not known. */
  readonly isPartial?: boolean;
  /** @internal Text that a movie runs has no declarations, so a name that it does not know is a global. */
  readonly isSnippet?: boolean;
}

export interface ScriptInfo {
  readonly source: LingoSource;
  readonly script: ScriptTree;
  readonly tree: ClassTree;
  readonly title: string;
  readonly js: string;
  readonly kind: ScriptKind;
  /** A movie script with no state, whose handlers are static methods. */
  readonly isStatic: boolean;
  readonly mayBeAncestor: boolean;
  readonly properties: Map<string, Variable>;
  readonly handlers: Map<string, HandlerInfo>;
  readonly globals: ReadonlySet<string>;
}

export interface HandlerInfo extends Readonly<Omit<Traits, "callsWithoutMe">> {
  readonly tree: HandlerTree;
  readonly owner: ScriptInfo;
  readonly js: string;
  /** The parameter that stands for the object, and becomes `this`. */
  readonly receiver?: Name;
  readonly parameters: readonly Name[];
  readonly locals: ReadonlyMap<string, LocalFacts>;
}

/** The handlers of one name. A message talks to the group, so that work does not grow with callers times handlers. */
export interface HandlerGroup {
  readonly all: HandlerInfo[];
  /** Whether every one is a static method, and so no object can answer in a movie script's place. */
  areStatic: boolean;
  /** Whether any is in a cast that the movie can replace. */
  areSwappable: boolean;
}

export function isGlobalIn({ owner, tree }: HandlerInfo, key: string): boolean {
  return owner.globals.has(key) || tree.globals.some((name) => name.key === key);
}

const usedGlobals = new Set(["Math", "Number", "Array", "Object", "Generator", "Symbol", "String", "Error", "Record"]);

function guessKind({ handlers, factories }: ScriptTree): ScriptKind {
  const has = (pattern: RegExp): boolean => handlers.some(({ name }) => pattern.test(name.key));
  if (factories.length > 0 || has(/^(prepare|start|stop)movie$/)) return "movieScript";
  if (has(/^(new|birth)$/) && !has(/^(begin|end)sprite$/)) return "parentScript";
  if (handlers.some(({ parameters }) => parameters[0]?.key === "me")) return "behavior";
  const onlyEvents = handlers.every(({ name }) =>
    /^(mouse|anonymous|(exit|enter|prepare)frame|beginsprite)/.test(name.key),
  );
  return handlers.length > 0 && onlyEvents ? "behavior" : "movieScript";
}

export class Program {
  readonly scripts: ScriptInfo[] = [];
  readonly globals = new Map<string, Variable>();
  readonly mentions = new Mentions();
  readonly runText: RunText;
  /** These three are by name in lower case. */
  readonly handlersNamed = new Map<string, HandlerGroup>();
  readonly propertiesNamed = new Map<string, Variable[]>();
  readonly movieHandlers = new Map<string, HandlerInfo>();
  readonly factories = new Map<string, ScriptInfo>();
  /** The words of the movie's TypeScript, and the names of its generators. */
  readonly foreignWords: ReadonlySet<string>;
  readonly foreignGenerators: ReadonlySet<string>;
  /** The TypeScript, or another movie, may run text as Lingo. */
  readonly foreignRunsText: boolean;
  /** It can call scripts that are not among its sources, and nothing says that those do not wait. */
  readonly hasUnknownScripts: boolean;
  readonly #swappableTitles = new Set<string>();
  readonly #byTitle = new Map<string, ScriptInfo>();
  readonly #classNames = new Set<string>();

  constructor(
    sources: readonly LingoSource[],
    readonly options: ProgramOptions = {},
  ) {
    const foreign = (options.typeScript ?? [])
      .join("\n")
      .replace(/^\s*(\/\/|\/\*|\*\s|import ).*/gm, "")
      .toLowerCase();
    this.foreignWords = new Set(foreign.match(/\w+/g));
    this.foreignGenerators = new Set(foreign.match(/(?<=\*\s?)\w+(?=\()/g));
    this.foreignRunsText =
      /\b(value|dolingo|doandwait|tell)\s*\(|\.value\b|^\s*do\b|\b(then|else) do\b|script(text)?\s*(=|to\b)/m.test(
        foreign,
      );
    const parsed = this.inSteps("Reading scripts", sources, (source) => ({
      source,
      script: source.tree ?? parseScript(source.text, options.directorVersion),
    }));
    for (const { script } of parsed) {
      for (const tree of [script, ...script.factories])
        for (const handler of tree.handlers) {
          redirectTells(handler);
          this.mentions.addHandler(handler);
        }
    }
    this.runText = new RunText(this.mentions, {
      parameters: sources.flatMap(({ parameters = [] }) => parameters),
      foreignWords: this.foreignWords,
      isClosed: options.isClosed === true,
    });
    this.hasUnknownScripts = options.isPartial === true || this.runText.writesScripts;
    for (const { source, script } of parsed) {
      for (const tree of [script, ...script.factories]) this.#addClass(source, script, tree);
    }
    for (const name of this.mentions.globals) this.declareGlobal(name);
  }

  /** `items.map(work)`, with word of its progress. */
  inSteps<Item, Result>(step: string, items: readonly Item[], work: (item: Item) => Result): Result[] {
    return items.map((item, index) => {
      this.options.onProgress?.(step, index, items.length);
      return work(item);
    });
  }

  handlers(): HandlerInfo[] {
    return this.scripts.flatMap(({ handlers }) => [...handlers.values()]);
  }

  /** Each source's own class, with those of its factories. */
  files(): { script: ScriptInfo; factories: ScriptInfo[] }[] {
    const files: { script: ScriptInfo; factories: ScriptInfo[] }[] = [];
    for (const script of this.scripts) {
      if (script.tree.factory) files.at(-1)?.factories.push(script);
      else files.push({ script, factories: [] });
    }
    return files;
  }

  /** The script that a name stands for, if it does so for as long as the movie plays. */
  scriptTitled(title: string): ScriptInfo | undefined {
    const key = title.toLowerCase();
    return this.hasUnknownScripts || this.#swappableTitles.has(key) ? undefined : this.#byTitle.get(key);
  }

  #addClass(source: LingoSource, script: ScriptTree, tree: ClassTree): void {
    const fileTitle = source.file
      .replace(/^.*[/\\]/, "")
      .replace(/\.\w+$/, "")
      .replace(/^\d+[-_ ]+(?=.)/, "");
    const title = tree.factory?.text ?? source.name ?? fileTitle;
    const kind = tree.factory ? "parentScript" : (source.kind ?? guessKind(script));
    const taken = (name: string): boolean =>
      runtimeExports.has(name) || usedGlobals.has(name) || this.#classNames.has(name);
    const js = className(title, taken);
    const isStatic =
      kind === "movieScript" &&
      tree.properties.length === 0 &&
      !tree.handlers.some(({ name }) => /^(new|birth)$/.test(name.key));
    const { mentions } = this;
    const hasDescendants = mentions.hasUnknownAncestor || this.foreignWords.has("ancestor") || this.hasUnknownScripts;
    const info: ScriptInfo = {
      source,
      script,
      tree,
      title,
      js,
      kind,
      isStatic,
      mayBeAncestor: hasDescendants || mentions.ancestors.has(title.toLowerCase()),
      properties: new Map(),
      handlers: new Map(),
      globals: new Set(script.globals.map((name) => name.key)),
    };
    this.#classNames.add(js);
    if (source.isSwappable || source.isLibrary) this.#swappableTitles.add(title.toLowerCase());
    this.scripts.push(info);
    if (tree.factory) this.factories.set(tree.factory.key, info);
    else if (!this.#byTitle.has(title.toLowerCase())) this.#byTitle.set(title.toLowerCase(), info);
    for (const name of script.globals) this.declareGlobal(name);
    const plainFunctions = new Set(
      tree.handlers.flatMap((handler) => mentions.traits.get(handler)?.callsWithoutMe ?? []),
    );
    for (const handler of tree.handlers) this.#addHandler(info, handler, plainFunctions);
    if (kind === "behavior") {
      const name = nameAt({ line: 1, column: 1 }, "spriteNum");
      info.properties.set(name.key, { scope: "property", name, js: name.text, isInherited: true });
    }
    for (const name of tree.properties) this.#addProperty(info, name);
  }

  declareGlobal(name: Name): Variable {
    const known = this.globals.get(name.key);
    const global = known ?? { scope: "global", name, js: memberName(name.text, false) };
    this.globals.set(name.key, global);
    return global;
  }

  #addProperty(owner: ScriptInfo, name: Name): void {
    if (owner.properties.has(name.key)) return;
    const text = name.key === "ancestor" ? name.key : (this.propertiesNamed.get(name.key)?.[0]?.name.text ?? name.text);
    const js = memberName(text, owner.handlers.get(name.key)?.js === text);
    const property: Variable = { scope: "property", name, js };
    owner.properties.set(name.key, property);
    const named = this.propertiesNamed.get(name.key) ?? [];
    this.propertiesNamed.set(name.key, named);
    named.push(property);
  }

  #addHandler(owner: ScriptInfo, tree: HandlerTree, plainFunctions: ReadonlySet<string>): void {
    const { key } = tree.name;
    // TypeScript takes two spellings for two names.
    const { text } = this.handlersNamed.get(key)?.all[0]?.tree.name ?? tree.name;
    for (const name of tree.globals) this.declareGlobal(name);
    if (owner.handlers.has(key)) return;
    const [first] = tree.parameters;
    const takesReceiver = owner.kind !== "movieScript" && (first?.key === "me" || !plainFunctions.has(key));
    const parameters = tree.parameters.slice(takesReceiver ? 1 : 0);
    const { isVariadic, runsText, shown, changesMovie, ancestorTitles } = this.mentions.traits.get(tree) as Traits;
    const handler: HandlerInfo = {
      tree,
      owner,
      js: memberName(text, text === "spriteNum", owner.isStatic),
      receiver: takesReceiver ? (first ?? nameAt(tree.name, "me")) : undefined,
      parameters,
      locals: surveyLocals(tree.body, shown),
      isVariadic,
      runsText,
      shown,
      changesMovie,
      ancestorTitles,
    };
    owner.handlers.set(key, handler);
    const group = this.handlersNamed.get(key) ?? { all: [], areStatic: true, areSwappable: false };
    this.handlersNamed.set(key, group);
    group.all.push(handler);
    group.areStatic &&= owner.isStatic;
    group.areSwappable ||= owner.source.isSwappable === true;
    if (owner.kind === "movieScript" && !this.movieHandlers.has(key)) this.movieHandlers.set(key, handler);
  }
}
