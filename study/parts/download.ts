/** Offers something to the visitor as a file. */
export function download(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name.replace(/[^\p{L}\d .-]+/gu, "-") }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
