/** The file that a visitor carries a game's saves in. */

export interface SavesFile {
  /** What they were kept under. */
  readonly movie: string;
  readonly title: string;
  readonly values: Record<string, string>;
}

const [KIND, FORMAT] = ["exitframe saves", 1];
/** A movie may keep 16 MB of preferences and 16 MB of files, and JSON can take several bytes for a character. */
const MOST_BYTES = 200_000_000;

export function formatSaves(saves: SavesFile): string {
  return `${JSON.stringify({ kind: KIND, format: FORMAT, ...saves }, undefined, 2)}\n`;
}

export async function readSaves(file: Blob): Promise<SavesFile> {
  const refusal = new Error("That is not a file of exported saves, or it is damaged.");
  if (file.size > MOST_BYTES) throw refusal;
  const json = await new Response(file).json().catch(() => undefined);
  if (json?.kind !== KIND) throw refusal;
  if (json.format > FORMAT) throw new Error("Those saves are from a newer version of this player.");
  const { format, movie, title, values } = json;
  const isRecord = values instanceof Object && !Array.isArray(values);
  if (
    format !== FORMAT ||
    !isRecord ||
    [movie, title, ...Object.values(values)].some((each) => typeof each !== "string")
  )
    throw refusal;
  return { movie, title, values };
}
