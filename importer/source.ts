import { Container, type ReadContainer } from "./container/container.ts";
import { lastStep, stemOf } from "./file-names.ts";

/** The folder that a Director file is in. Nothing outside it can be read. */
export interface Source {
  /** The files in it. */
  names: readonly string[];
  read(name: string): Promise<Uint8Array>;
  readContainer: ReadContainer;
}

/** Finds a file in any letter case. Publishing changes a file's extension but not the links to it. */
export function findBeside({ names }: Source, path: string, extensions: string[]): string | undefined {
  const wanted = [lastStep(path), ...extensions.map((extension) => stemOf(path) + extension)];
  const key = (name: string): string => name.normalize("NFC").toLowerCase();
  return wanted.flatMap((name) => names.filter((found) => key(found) === key(name)).sort())[0];
}

export async function openContainer(source: Source, name: string): Promise<Container> {
  return Container.open(await source.read(name), source.readContainer);
}
