import type { ReadContainer } from "./container.ts";

let loading: Promise<ReadContainer> | undefined;

/** Loads projectorrays on first use. */
export const readContainer: ReadContainer = async (data) => {
  loading ??= load();
  return (await loading)(data);
};

/** The library keeps the console that it finds as it starts, and would print its own guesses over our messages. */
async function load(): Promise<ReadContainer> {
  const { DirectorFile } = await import("projectorrays/node");
  const { log, error } = console;
  console.log = console.error = (): void => {};
  await DirectorFile.read(new Uint8Array()).catch(() => undefined);
  Object.assign(console, { log, error });
  return (data) => DirectorFile.read(data);
}
