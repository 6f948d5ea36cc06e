/** One setting of a Windows .ini file. The rest of the file is kept as it was written, which no parser would do. */

interface Found {
  readonly lines: string[];
  /** Each is -1 where the file lacks it. */
  readonly heading: number;
  readonly entry: number;
}

function find(file: string, section: string, key: string): Found {
  const lines = file === "" ? [] : file.split(/\r\n?|\n/);
  const same = (a: string, b: string): boolean => a.trim().toLowerCase() === b.trim().toLowerCase();
  const heading = lines.findIndex((line) => same(line, `[${section}]`));
  const next = lines.findIndex(
    (line, at) => at > heading && (/^\s*\[/.test(line) || (line.includes("=") && same(line.split("=")[0] ?? "", key))),
  );
  return { lines, heading, entry: heading < 0 || /^\s*\[/.test(lines[next] ?? "") ? -1 : next };
}

export function readIni(file: string, section: string, key: string): string | undefined {
  const { lines, entry } = find(file, section, key);
  return lines[entry]?.replace(/^[^=]*=/, "").trim();
}

export function writeIni(file: string, section: string, key: string, value: string): string {
  const { lines, heading, entry } = find(file, section, key);
  const line = `${key}=${value}`.replace(/[\r\n]/g, " ");
  if (heading < 0) lines.push(`[${section}]`, line);
  else lines.splice(entry < 0 ? heading + 1 : entry, entry < 0 ? 0 : 1, line);
  return lines.join("\r\n");
}
