import { strToU8 } from "fflate";
import type { Container } from "../container/container.ts";
import { ImportError, orSalvage } from "../import-error.ts";
import { type CompiledScript, readContext, readScript, type ScriptContext } from "./compiled-script.ts";
import { type Decompiled, decompile } from "./decompile.ts";

/** The compiled scripts of one cast. Each is read when it is first asked for. */
export class CastScripts {
  readonly #context: ScriptContext;
  readonly #decompiled = new Map<number, Decompiled>();
  #factories: readonly CompiledScript[] | undefined;

  constructor(
    private readonly file: Container,
    cast: number,
  ) {
    const wide = file.owned("LctX", cast, "list of scripts");
    const context = wide ?? file.owned("Lctx", cast, "list of scripts");
    if (!context) throw new ImportError("has no compiled scripts");
    this.#context = readContext(
      context,
      (id) => file.chunk("Lnam", id, "list of names"),
      file.config.version,
      wide !== undefined,
    );
  }

  decompiled(number: number): Decompiled {
    let script = this.#decompiled.get(number);
    if (!script) {
      const { text, lostHandlers } = decompile(this.#read(number), this.#factoriesIn(number));
      script = { text: this.#decode(text), lostHandlers: lostHandlers.map((each) => this.#decode(each)) };
      this.#decompiled.set(number, script);
    }
    return script;
  }

  #read(number: number): CompiledScript {
    return readScript(
      this.file.chunk("Lscr", this.#context.chunks[number - 1] ?? -1, "compiled script"),
      this.#context,
    );
  }

  #factoriesIn(number: number): CompiledScript[] {
    const readAll = (): CompiledScript[] =>
      this.#context.chunks.flatMap((_, index) =>
        orSalvage(
          () => [this.#read(index + 1)],
          () => [],
        ),
      );
    this.#factories ??= readAll().filter(({ factory }) => factory);
    return this.#factories.filter(({ factory }) => factory?.script === number);
  }

  #decode(text: string): string {
    return this.file.config.decode(strToU8(text, true));
  }
}
