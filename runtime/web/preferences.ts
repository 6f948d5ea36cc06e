const FORMAT = 1;

/** A movie's `setPref` values, in local storage. Storage that is blocked, full or damaged acts as empty. */
export class Preferences {
  private readonly key: string;
  private known: Record<string, string> = {};

  constructor(name: string) {
    this.key = `exitframe:prefs:${name}`;
  }

  /** What has been stored since the last call, by this page or by another. */
  changes(): [name: string, value: string][] {
    const before = this.known;
    this.known = this.read();
    return Object.entries(this.known).filter(([name, value]) => before[name] !== value);
  }

  private read(): Record<string, string> {
    const { format, values } = this.stored();
    if (format !== FORMAT || typeof values !== "object" || values === null) return {};
    return Object.fromEntries(Object.entries(values).filter(([, value]) => typeof value === "string"));
  }

  /** Reads again first, since another copy of the movie may have written since. */
  write(name: string, value: string): void {
    // What a newer version wrote is left for it.
    if (Number(this.stored().format) > FORMAT) return;
    try {
      localStorage.setItem(this.key, JSON.stringify({ format: FORMAT, values: { ...this.read(), [name]: value } }));
      this.known[name] = value;
    } catch {
      // The movie keeps the value until the page closes.
    }
  }

  private stored(): { format?: unknown; values?: unknown } {
    try {
      return JSON.parse(localStorage.getItem(this.key) ?? "{}") ?? {};
    } catch {
      return {};
    }
  }
}
