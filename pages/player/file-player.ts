import { openAddress } from "./director/open-address.ts";
import { PlayerElement, TAG } from "./element.ts";

/** The player, with a `src` that names a Director file. */
class FilePlayer extends PlayerElement {
  static override readonly observedAttributes = [...PlayerElement.observedAttributes, "src"];

  get src(): string {
    return this.getAttribute("src") ?? "";
  }
  set src(src: string) {
    this.setAttribute("src", src);
  }

  override attributeChangedCallback(name: string): void {
    super.attributeChangedCallback(name);
    if (name !== "src") return;
    const addresses = (): URL[] =>
      [this.src, ...(this.dataset.or?.split(" ") ?? [])]
        .filter((each) => each.trim() && URL.canParse(each, document.baseURI))
        .map((each) => new URL(each, document.baseURI));
    // Its other attributes and its parameters may still be on their way.
    this.open(async (screen) => openAddress(await Promise.resolve().then(addresses), this.allowed, screen));
  }
}

if (!customElements.get(TAG)) customElements.define(TAG, FilePlayer);
