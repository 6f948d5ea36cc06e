/** The type of member that a file beside a movie can become. */
export function linkedType(name: string): "bitmap" | "sound" | "flash" | undefined {
  if (/\.swf$/i.test(name)) return "flash";
  if (/\.(png|jpe?g|gif|bmp|pi?ct)$/i.test(name)) return "bitmap";
  return /\.(wav|mp3|swa|aif[fc]?)$/i.test(name) ? "sound" : undefined;
}
