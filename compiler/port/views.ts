/** A name that is looked up as the movie plays, written as a member of the types that have it, so that a rename finds it. */
import type { Analysis } from "../analysis/index.ts";
import { type Class, isAny, isScript, likelyClasses, type Type } from "../analysis/types.ts";
import { memberName } from "../resolve/names.ts";
import type { ScriptInfo } from "../resolve/program.ts";
import type { Node, Variable } from "../resolve/tree.ts";
import { eachNode } from "../resolve/walk.ts";
import type { Name } from "../syntax/tree.ts";
import { classes, membersNamed, runtimeExports } from "../vocabulary/index.ts";
import { docComment } from "./comments.ts";
import { withoutPrefix } from "./names.ts";
import type { Records } from "./records.ts";
import { type TypeTexts, unionText, valueText } from "./type-texts.ts";
import type { TypesModule } from "./types-module.ts";
import { plainType, runtimeType, type Stmt, type TypeText, word } from "./typescript/tree.ts";

/** A type that has a name, and how it spells that. */
export interface View {
  readonly of: TypeText;
  readonly name: string;
}

interface Owner extends View {
  readonly class: Class;
}

/** More types than this get a name together. */
const mostListed = 2;
const withProperties = ["Sprite", "Member", "List", "PropList", "Point", "Rect"];
const withMethods = ["List", "PropList", "Image", "Sprite", "Member"];

export class Views {
  /** The keys that no type of the port has. */
  readonly #dataKeys = new Map<string, string>();
  readonly #asked = new Map<Variable, Set<string>>();

  constructor(
    private readonly analysis: Analysis,
    private readonly texts: TypeTexts,
    private readonly records: Records,
    private readonly module: TypesModule,
  ) {
    for (const body of analysis.bodies.values()) {
      eachNode(body, (node) => {
        if ((node.kind !== "property" && node.kind !== "method") || node.object.kind !== "variable") return;
        const { variable } = node.object;
        this.#asked.set(variable, (this.#asked.get(variable) ?? new Set<string>()).add(node.name.key));
      });
    }
  }

  property(node: Node, name: Name): View | undefined {
    const { program, types } = this.analysis;
    const object = node.type;
    const { key } = name;
    if (!/^[a-z_]\w*$/.test(key)) return undefined;
    const scripts = program.scripts.flatMap((script): Owner[] => {
      const property = script.properties.get(key);
      const isThere = property && !script.source.isLibrary && !(key === "ancestor" && types.lineage.bases.has(script));
      return isThere && !property.isInherited
        ? [{ class: script, of: this.texts.script(script), name: property.js }]
        : [];
    });
    const records = this.records.having(name).map((view): Owner => ({ ...view, class: "PropList" }));
    const { mentions, options } = program;
    const mayBeKey = mentions.keys.has(key) || options.names?.words.has(key) === true;
    const terms = termOwners(key, false);
    const hinted = this.#hinted(object, [...scripts, ...records, ...terms]);
    const isList = likelyClasses(object).includes("PropList");
    const isKey = mayBeKey && (isList || !/^(loc[hvz]?|member(num)?|blend|visible|ink)$/.test(key));
    const guesses = this.#isData(node)
      ? [records]
      : [this.#fitting(node, scripts), [...scripts, ...records], isKey ? [] : terms.slice(0, 1)];
    const owners = [hinted, ...guesses].find((some) => some.length > 0) ?? [];
    return this.#viewOf(owners, name) ?? this.#dataView(name);
  }

  /** Nothing, for a name that only an Xtra or the like could answer to. */
  handler(object: Node | undefined, name: Name): View | undefined {
    const { key } = name;
    // These may be a constructor, or have become a class's comment.
    if (/^(new|birth|getbehavior(description|tooltip))$/.test(key) || !/^[a-z_]\w*$/.test(key)) return undefined;
    const scripts = (this.analysis.program.handlersNamed.get(key)?.all ?? [])
      .filter(({ owner }) => !owner.source.isLibrary)
      .map(({ owner, js }): Owner => {
        const type = this.texts.script(owner);
        const of = owner.isStatic ? { ...type, text: `typeof ${type.text}` } : type;
        return { class: owner, of, name: js };
      });
    if (!object) return this.#viewOf(scripts, name);
    const terms = termOwners(key, true);
    const hinted = this.#hinted(object.type, [...scripts, ...terms]);
    const owners = [hinted, this.#fitting(object, scripts), scripts].find((some) => some.length > 0) ?? terms;
    // The runtime's names are never renamed, so one of its classes will do.
    return this.#viewOf(owners.some((owner) => isScript(owner.class)) ? owners : owners.slice(0, 1), name);
  }

  /** The names that follow a variable's dots, anywhere in the movie. */
  #namesAskedOf(object: Node): string[] {
    return object.kind === "variable" ? [...(this.#asked.get(object.variable) ?? [])] : [];
  }

  /** Whether it is asked for a name that only a property list could have. */
  #isData(object: Node): boolean {
    const { scripts } = this.analysis.program;
    const isKnown = (key: string): boolean => membersNamed(key).length > 0 || scripts.some((each) => has(each, key));
    return !this.#namesAskedOf(object).every(isKnown);
  }

  /** Those that have every name that the object is asked for, if there is more than one to go by. */
  #fitting(object: Node, owners: readonly Owner[]): Owner[] {
    const keys = this.#namesAskedOf(object);
    const fits = ({ class: of }: Owner): boolean => isScript(of) && keys.every((key) => has(of, key));
    return keys.length > 1 ? owners.filter(fits) : [];
  }

  /** Those that the object has been seen to be. Any script may be a sprite's behavior. */
  #hinted(object: Type, owners: readonly Owner[]): Owner[] {
    const { lineage } = this.analysis.types;
    const likely = likelyClasses(object).flatMap((of): Class[] => (isScript(of) ? lineage.chainOf(of) : [of]));
    const found = owners.filter((owner) => likely.includes(owner.class));
    const isLoose = likely.some((of) => of === "Sprite" || (isScript(of) && lineage.hasLooseAncestor(of)));
    const isOfScripts = found.some((owner) => isScript(owner.class));
    if (isLoose && isOfScripts) return owners.filter((owner) => isScript(owner.class));
    return isAny(object) && isOfScripts ? found.filter((owner) => isScript(owner.class)) : found;
  }

  #viewOf(owners: readonly Owner[], { text }: Name): View | undefined {
    const name = owners[0]?.name;
    const alike = owners.filter((owner) => owner.name === name).map(({ of }) => of);
    if (name === undefined) return undefined;
    if (alike.length <= mostListed) return { of: unionText(alike), name };
    const alias = (own: string): Stmt[] => [{ kind: "alias", name: own, alternatives: alike }];
    return {
      of: this.module.type(this.module.declare(`with ${unionText(alike).text}`, `with ${withoutPrefix(text)}`, alias)),
      name,
    };
  }

  #dataView({ key, text }: Name): View {
    const name = this.#dataKeys.get(key) ?? memberName(text, false);
    this.#dataKeys.set(key, name);
    const declare = (own: string): Stmt[] => [
      ...docComment([
        "What scripts look up in values of unknown type, such as parsed text, that seem to be of no class.",
      ]),
      {
        kind: "block",
        head: plainType(`export interface ${own}`),
        body: [...this.#dataKeys.values()]
          .sort((a, b) => a.localeCompare(b, "en"))
          .map((each) => ({ kind: "declare", keyword: "", target: word(each), type: valueText })),
      },
    ];
    return { of: this.module.type(this.module.declare("data keys", "data", declare)), name };
  }
}

function has({ properties, handlers }: ScriptInfo, key: string): boolean {
  return properties.has(key) || handlers.has(key);
}

function termOwners(key: string, isCalled: boolean): Owner[] {
  const commonestFirst = isCalled ? withMethods : withProperties;
  const rank = (name: string): number => commonestFirst.indexOf(name) + 1 || commonestFirst.length + 1;
  return [...classes]
    .sort(([a], [b]) => rank(a) - rank(b))
    .flatMap(([name, terms]) => {
      const term = terms.get(key);
      const fits = term?.name.toLowerCase() === key && (!isCalled || term.parameters) && runtimeExports.has(name);
      return fits ? [{ class: name, of: runtimeType(name), name: term.name }] : [];
    });
}
