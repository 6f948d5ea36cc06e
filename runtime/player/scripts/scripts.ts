import type { AttachedBehavior, MemberReference } from "../../movie/data.ts";
import type { ScriptClass } from "../../movie/movie.ts";
import {
  describe,
  isScriptFault,
  type LingoObject,
  List,
  PropList,
  parseLiteral,
  symbol,
  toText,
  type Value,
} from "../../values/index.ts";
import type { CastMember } from "../member/cast.ts";
import { noSuchName } from "../not-found.ts";
import type { Player } from "../player.ts";
import type { Handler } from "./handlers.ts";
import { handlersOf, hasSpriteEvents, lingoName, SPELLINGS } from "./handlers.ts";
import { makeRaw } from "./raw.ts";
import { setField } from "./variable-checks.ts";

/** A movie's script classes, and their instances. */
export class Scripts {
  private readonly names = new Map<unknown, string>();
  private readonly shared = new Map<ScriptClass, LingoObject>();
  private readonly plugIns = new Set<ScriptClass>();
  /** Some class asks for the events of sprites, which this movie's version of Director may not have sent. */
  asksForSpriteEvents = false;
  private movieHandlers: Map<string, object> | undefined;

  constructor(private readonly player: Player) {
    this.followCast();
  }

  /** Called when scripts have come into the cast, or left it. */
  followCast(): void {
    const { player } = this;
    this.movieHandlers = undefined;
    for (const member of player.cast.all()) {
      const script = this.classOf(member);
      if (!script) continue;
      this.names.set(script, member.title).set(script.prototype, member.title);
      player.messages.expectHandlers(script);
      this.asksForSpriteEvents ||= hasSpriteEvents(script);
      const { [SPELLINGS]: compiled, spellings: ported } = script as { [SPELLINGS]?: string[]; spellings?: unknown };
      for (const spelling of compiled ?? (Array.isArray(ported) ? ported : [])) symbol(spelling);
    }
  }

  /** The class of a script member, or of another member's own script. */
  classOf({ scriptFile, rewritten }: CastMember): ScriptClass | undefined {
    return rewritten?.script ?? (scriptFile === undefined ? undefined : this.player.movie.scripts.get(scriptFile));
  }

  /** The name of the member that an instance, or a class, came from. */
  nameOf(target: object): string | undefined {
    return this.names.get(typeof target === "function" ? target : Object.getPrototypeOf(target));
  }

  /** The one instance that stands for the script itself, as Lingo's `script("name")` does. */
  sharedInstance(script: ScriptClass): LingoObject {
    let instance = this.shared.get(script);
    if (!instance) {
      instance = makeRaw(script);
      this.shared.set(script, instance);
    }
    return instance;
  }

  /** The shared instance of a plug-in's class, which is then known by this name unless it has one. */
  plugIn(script: ScriptClass, name: string): LingoObject {
    if (!this.names.has(script)) this.names.set(script, name).set(script.prototype, name);
    this.plugIns.add(script);
    return this.sharedInstance(script);
  }

  isPlugIn(instance: LingoObject): boolean {
    return this.plugIns.has(instance.constructor as ScriptClass);
  }

  isShared(instance: LingoObject): boolean {
    return this.shared.get(instance.constructor as ScriptClass) === instance;
  }

  ofMember(member: CastMember): LingoObject | undefined {
    const script = this.classOf(member);
    return script && this.sharedInstance(script);
  }

  /** The first movie script with this handler: its instance or, for a static handler, its class. */
  movieHandler(key: string): object | undefined {
    this.movieHandlers ??= this.indexMovieHandlers();
    return this.movieHandlers.get(key);
  }

  /** A new instance of a behavior for a sprite, with its defaults and then the score's parameters. */
  attach(attached: AttachedBehavior, spriteNum: number): LingoObject | undefined {
    const member = this.player.cast.get(scriptOf(attached));
    const script = this.classOf(member);
    if (!script)
      return void this.player.tolerate(`Member "${member.title}" is attached to a sprite, but is not a script.`);
    const instance = Object.assign(makeRaw(script), { spriteNum });
    const parameters = typeof attached === "object" && "parameters" in attached ? attached.parameters : {};
    const descriptions = handlersOf(instance).get("getpropertydescriptionlist");
    // A script's descriptions may lean on the authoring tool, so they are asked for only when the score is silent.
    if (descriptions && Object.keys(parameters).length < Object.keys(instance).length - 1) {
      this.assignDefaults(instance, this.descriptionsOf(instance, descriptions));
    }
    for (const [name, value] of Object.entries(parameters)) this.assign(instance, name, fromJson(value, this.player));
    return instance;
  }

  /** Director never ran this handler outside its authoring tool, so a fault in it cannot stop the movie. */
  private descriptionsOf(instance: LingoObject, descriptions: Handler): unknown {
    try {
      return descriptions.call(instance);
    } catch (thrown) {
      if (!isScriptFault(thrown)) throw thrown;
      this.player.warn(`Behavior "${this.nameOf(instance)}" gives no defaults: ${thrown.message}`);
      return undefined;
    }
  }

  private assignDefaults(instance: LingoObject, descriptions: unknown): void {
    if (!(descriptions instanceof PropList)) return;
    for (const [name, description] of descriptions.entries()) {
      if (description instanceof PropList) this.assign(instance, toText(name), description.getaProp(symbol("default")));
    }
  }

  private assign(instance: LingoObject, name: string, value: Value): void {
    const properties = Object.keys(instance);
    const property = properties.find((candidate) => lingoName(candidate).toLowerCase() === name.toLowerCase());
    if (property) setField(instance, property, value);
    else this.player.warn(`Behavior "${this.nameOf(instance)}": ${noSuchName("property", name, properties)}`);
  }

  private indexMovieHandlers(): Map<string, object> {
    const index = new Map<string, object>();
    for (const member of this.player.cast.all()) {
      const script = member.data.type === "movieScript" && this.classOf(member);
      if (!script) continue;
      for (const target of [script, this.sharedInstance(script)]) {
        for (const key of handlersOf(target).keys()) if (!index.has(key)) index.set(key, target);
      }
    }
    for (const xtra of Object.values(this.player.options.xtras ?? {})) {
      for (const key of handlersOf(xtra).keys()) if (!index.has(key)) index.set(key, xtra);
    }
    return index;
  }
}

export function scriptOf(attached: AttachedBehavior): MemberReference {
  return typeof attached === "object" && "script" in attached ? attached.script : attached;
}

/** As Director stores them: `[#speed: 3]`, or "" if there are none. */
export function parametersText(attached: AttachedBehavior, player: Player): string {
  return typeof attached === "object" && "parameters" in attached ? toText(fromJson(attached.parameters, player)) : "";
}

/** The reverse of `parametersText`, given its text as a value. */
export function attachment(script: MemberReference, parameters: Value): AttachedBehavior {
  if (!(parameters instanceof PropList)) return script;
  const entries = parameters.entries().map(([name, value]) => [toText(name), { lingo: describe(value) }]);
  return { script, parameters: Object.fromEntries(entries) };
}

function fromJson(json: unknown, player: Player): Value {
  if (Array.isArray(json)) return new List(json.map((each) => fromJson(each, player)));
  if (json === null || typeof json !== "object") return (json ?? undefined) as Value;
  const { lingo } = json as { lingo?: unknown };
  // Director also wrote references here, such as `(member 4 of castLib 1)`.
  const compiler = player.movie.data.directorVersion === undefined ? undefined : player.movie.lingo;
  if (typeof lingo === "string") return parseLiteral(lingo, () => compiler?.value(lingo));
  const properties = new PropList();
  for (const [name, value] of Object.entries(json)) properties.addProp(symbol(name), fromJson(value, player));
  return properties;
}
