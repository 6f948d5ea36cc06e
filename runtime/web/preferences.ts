import { Stored } from "./stored.ts";

/** A movie's `setPref` values, kept on the device. One that cannot be kept lasts until the page closes. */
export class Preferences {
  private readonly stored: Stored<object>;
  private known: Record<string, string> = {};

  constructor(name: string) {
    this.stored = new Stored(`prefs:${name}`, 1, (values) => values instanceof Object, "values");
  }

  /** What has been stored since the last call, by this page or by another. */
  changes(): [name: string, value: string][] {
    const before = this.known;
    this.known = this.read();
    return Object.entries(this.known).filter(([name, value]) => before[name] !== value);
  }

  /** Reads again first, since another copy of the movie may have written since. */
  write(name: string, value: string): void {
    if (this.stored.write({ ...this.read(), [name]: value })) this.known[name] = value;
  }

  private read(): Record<string, string> {
    return Object.fromEntries(
      Object.entries(this.stored.read() ?? {}).filter(([, value]) => typeof value === "string"),
    );
  }
}
