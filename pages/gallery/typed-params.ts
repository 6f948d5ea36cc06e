/** A movie's parameters, as a person types them: `name=value` on each line. */
import { mergeParams, type Params } from "../../importer/params.ts";

/** A value that would not read back as it is gets quotes. */
export function formatParams(params: Readonly<Params>): string {
  const written = (value: string): string => (/^[\s"'“]|\s$|[\r\n]/.test(value) ? JSON.stringify(value) : value);
  return Object.entries(params)
    .map(([name, value]) => `${name}=${written(value)}`)
    .join("\n");
}

/** A value may be in quotes, as it was in its page. */
export function parseParams(text: string): Params {
  const entries = text.split(/\r\n?|\n/).flatMap((line, index) => {
    const [, name, value = ""] = /^\s*([^\s=]+)\s*=(.*)$/.exec(line) ?? [];
    if (!name && line.trim()) throw new Error(`Line ${index + 1} should be a name, "=" and a value, as in sw1=easy.`);
    return name ? [{ [name]: unquoted(value.trim()) }] : [];
  });
  return mergeParams(...entries) ?? {};
}

function unquoted(value: string): string {
  try {
    if (value.startsWith('"')) return JSON.parse(value);
  } catch {
    // It has a backslash, as a path on Windows does.
  }
  return value.replace(/^(?:"([^"]*)"|'([^']*)'|“(.*)”)$/, "$1$2$3");
}
