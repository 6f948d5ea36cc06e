/** Lingo's names, made safe as JavaScript's. */

const reservedWords = new Set(
  `arguments await break case catch class const continue debugger default delete do else enum eval export extends false
  finally for function if implements import in instanceof interface let new null package private protected public return
  static super switch this throw true try typeof undefined var void while with yield NaN Infinity any`.split(/\s+/),
);

/** What a script's class already has, and what would make JavaScript take it for something else. */
const inherited = new Set(
  `constructor __proto__ __defineGetter__ __defineSetter__ __lookupGetter__ __lookupSetter__ hasOwnProperty isPrototypeOf
  propertyIsEnumerable toLocaleString toString valueOf then ilk me sprite prototype`.split(/\s+/),
);
const inheritedByClasses = new Set(["name", "length", "caller", "arguments", "apply", "bind", "call", "spellings"]);

function identifier(text: string): string {
  return text.replace(/[^\p{ID_Continue}]/gu, "_").replace(/^(?!\p{ID_Start}|_)/u, "_");
}

/** A name for a variable that is none of those `taken`. */
export function variableName(text: string, taken: (name: string) => boolean): string {
  let name = /^[a-z_]\w*$/i.test(text) ? text : identifier(text);
  while (reservedWords.has(name) || taken(name)) name += "_";
  return name;
}

/** A name for a field or a method. The runtime overlooks a `$` at the end, which no Lingo name can have. */
export function memberName(text: string, clashes: boolean, isStatic = false): string {
  const name = identifier(text);
  return clashes || inherited.has(name) || (isStatic && inheritedByClasses.has(name)) ? `${name}$` : name;
}

/** A shorter word in capitals is taken for an abbreviation. */
function isShouted(word: string): boolean {
  return /^\p{Lu}{3,}\d*$/u.test(word);
}

export function className(title: string, taken: (name: string) => boolean, ending = "Script"): string {
  const words = title.match(/[\p{L}\p{Nd}]+/gu) ?? [];
  const joined = words
    .map((word) => word.charAt(0).toUpperCase() + (isShouted(word) ? word.slice(1).toLowerCase() : word.slice(1)))
    .join("");
  const base = identifier(/^\p{L}/u.test(joined) ? joined : `Script${joined}`);
  const free = (name: string): boolean => !taken(name) && !reservedWords.has(name);
  if (free(base)) return base;
  if (!base.endsWith(ending) && free(base + ending)) return base + ending;
  // Halving finds a free number quickly, even among thousands of scripts with one name.
  let [low, number] = [1, 2];
  while (!free(`${base}${number}`)) [low, number] = [number, number * 2];
  while (number - low > 1) {
    const middle = (low + number) >> 1;
    if (free(`${base}${middle}`)) number = middle;
    else low = middle;
  }
  return `${base}${number}`;
}

/** The module that takes the place of a script's file, unless a port renames it. */
export function portedName(file: string): string {
  return `${file.replace(/\.ls$/i, "")}.ts`;
}
