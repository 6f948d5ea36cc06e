import { type Handheld, mountHandheldSimon } from "./embed.ts";

const ATTRIBUTES = ["sound", "label", "finish", "relief", "volume"];

/** `<handheld-simon sound="off" label="Memory game" finish="graphite" relief="quiet">` */
class HandheldSimon extends HTMLElement {
  static readonly observedAttributes = ATTRIBUTES;
  readonly #root = this.attachShadow({ mode: "open", delegatesFocus: true });
  #handheld: Handheld | undefined;

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    // It is no taller than the window, so that a phone held sideways shows the lamps and Start together.
    sheet.replaceSync(
      ":host { display: block; width: min(360px, 69vh); max-width: 100% } :host([hidden]) { display: none }",
    );
    this.#root.adoptedStyleSheets = [sheet];
  }

  connectedCallback(): void {
    this.#handheld = mountHandheldSimon(this.#root);
    // One at a time, so that a misspelt attribute costs only itself.
    for (const name of ATTRIBUTES) this.attributeChangedCallback(name);
  }

  disconnectedCallback(): void {
    this.#handheld?.destroy();
    this.#handheld = undefined;
  }

  attributeChangedCallback(name: string): void {
    const value = this.getAttribute(name) ?? undefined;
    try {
      this.#handheld?.update({ [name]: name === "sound" ? !/^(off|false)$/i.test(value ?? "") : value });
    } catch (error) {
      console.error(error);
    }
  }
}

if (!customElements.get("handheld-simon")) customElements.define("handheld-simon", HandheldSimon);
