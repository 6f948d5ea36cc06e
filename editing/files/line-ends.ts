/** An editor's text, with the line ends of the file that it came from. A line that was there keeps its own. */
export function withLineEndsOf(file: string, typed: string): string {
  const had = new Map<string, string[]>();
  for (const [, line = "", end = ""] of [...file.matchAll(/([^\r\n]*)(\r\n?|\n)/g)].reverse()) {
    const ends = had.get(line) ?? [];
    had.set(line, ends);
    ends.push(end);
  }
  const usual = /\r\n?|\n/.exec(file)?.[0] ?? "\n";
  // An empty line's \n after another's lone \r would read as one line end.
  let last = "";
  return typed.replace(/([^\n]*)\n/g, (_, line: string) => {
    const end = had.get(line)?.pop() ?? usual;
    last = line === "" && last === "\r" && end === "\n" ? last : end;
    return line + last;
  });
}
