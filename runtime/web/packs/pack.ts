/** Many files, end to end. It is fetched when it is first asked for. */
export class Pack {
  /** In bytes, as `size` is. */
  received = 0;
  content: Uint8Array<ArrayBuffer> | undefined;
  private arriving: Promise<void> | undefined;

  constructor(
    private readonly address: string,
    readonly size: number,
  ) {}

  arrival(): Promise<void> {
    this.arriving ??= this.fetch().catch((cause) => {
      [this.arriving, this.received] = [undefined, 0];
      throw new Error(`The pictures in ${this.address} could not be loaded.`, { cause });
    });
    return this.arriving;
  }

  private async fetch(): Promise<void> {
    const content = new Uint8Array(this.size);
    const response = await fetch(this.address);
    const reader = response.ok ? response.body?.getReader() : undefined;
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      content.set(part.value, this.received);
      this.received += part.value.length;
    }
    if (this.received < this.size) throw new Error(`${this.received} of ${this.size} bytes arrived.`);
    this.content = content;
  }
}
