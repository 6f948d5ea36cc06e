/** When `play` builds its site again, and which of its pages must then reload. */

/** An editor's save is often several writes. */
const SETTLE_MS = 80;

/** A page reloads if this is later than the build that it came from. */
export interface News {
  readonly build: number;
  readonly failure?: string;
}

/** A change has a number that only goes up, from one run of `play` to the next too. */
type LastChanges = ReadonlyMap<string | undefined, number>;

function latest(changes: LastChanges, exceptBy?: string): number {
  return Math.max(...[...changes].flatMap(([page, change]) => (page && page === exceptBy ? [] : change)));
}

/** A page that edits the folder shows its own edits at once, so those are built only when another page needs them. */
export class Builds {
  /** By the page that made each, or under none for another editor's. */
  readonly #changes = new Map<string | undefined, number>([[undefined, Date.now()]]);
  #built: LastChanges = new Map(this.#changes);
  #tried = latest(this.#changes);
  #failure: string | undefined;
  #building = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;
  readonly #listeners = new Map<(news: News) => void, string>();

  constructor(
    private readonly build: (number: number) => Promise<void>,
    private readonly onFailure: (message: string) => void,
  ) {}

  first(): Promise<void> {
    return this.build(this.#tried);
  }

  noteChange(page?: string): void {
    this.#changes.set(page, Math.max(Date.now(), latest(this.#changes) + 1));
    if (page === undefined || [...this.#listeners.values()].some((other) => other !== page)) this.#catchUpSoon();
  }

  /** Returns a function that ends the news. */
  listen(page: string, tell: (news: News) => void): () => void {
    this.#listeners.set(tell, page);
    tell(this.#newsFor(page));
    if (latest(this.#changes, page) > this.#tried) this.#catchUpSoon();
    return () => this.#listeners.delete(tell);
  }

  /** Settles when every change so far has been built, or has failed to be. */
  catchUp(): Promise<void> {
    this.#building = this.#building.then(() => this.#rebuild());
    return this.#building;
  }

  close(): Promise<void> {
    clearTimeout(this.#timer);
    return this.#building;
  }

  #catchUpSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.catchUp(), SETTLE_MS);
  }

  #newsFor(page: string): News {
    return { build: latest(this.#built, page), failure: this.#failure };
  }

  async #rebuild(): Promise<void> {
    const changes = new Map(this.#changes);
    if (latest(changes) === this.#tried) return;
    this.#tried = latest(changes);
    try {
      await this.build(this.#tried);
      [this.#built, this.#failure] = [changes, undefined];
    } catch (error) {
      this.#failure = (error as Error).message;
      this.onFailure(this.#failure);
    }
    for (const [tell, page] of this.#listeners) tell(this.#newsFor(page));
  }
}
