/** A value kept on the device, with the version of its format. Storage that is blocked or damaged reads as empty. */
export class Stored<T> {
  private readonly key: string;

  /** `field` is what the value is called in its entry. Preferences were released with a name of their own. */
  constructor(
    name: string,
    private readonly format: number,
    private readonly isValid: (value: unknown) => value is T,
    private readonly field: "value" | "values" = "value",
  ) {
    this.key = `exitframe:${name}`;
  }

  read(): T | undefined {
    const { format, [this.field]: value } = this.entry();
    return format === this.format && this.isValid(value) ? value : undefined;
  }

  /** Says whether it was kept. What a newer version wrote is left for it. */
  write(value: T): boolean {
    if (Number(this.entry().format) > this.format) return false;
    try {
      localStorage.setItem(this.key, JSON.stringify({ format: this.format, [this.field]: value }));
      return true;
    } catch {
      return false;
    }
  }

  private entry(): Record<string, unknown> {
    try {
      return JSON.parse(localStorage.getItem(this.key) ?? "{}") ?? {};
    } catch {
      return {};
    }
  }
}
