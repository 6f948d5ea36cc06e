/** A fault in a Director file. Its message completes a sentence that starts with the file's or member's name. */
export class ImportError extends Error {
  override name = "ImportError";
}

/** Runs a decoder. A fault in the file goes to `salvage`, which gives the stand-in; a fault of ours is thrown on. */
export function orSalvage<T>(decode: () => T, salvage: (fault: string) => T): T {
  try {
    return decode();
  } catch (error) {
    if (error instanceof ImportError) return salvage(error.message);
    throw error;
  }
}
