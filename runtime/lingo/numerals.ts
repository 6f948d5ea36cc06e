/** The number that a text spells with nine digits at most and nothing else, or -1. Most that games read are so. */
export function shortInteger(text: string): number {
  let number = text.length > 0 && text.length < 10 ? 0 : -1;
  for (let index = 0; index < text.length && number >= 0; index++) {
    const digit = text.charCodeAt(index) - 48;
    number = digit >= 0 && digit <= 9 ? number * 10 + digit : -1;
  }
  return number;
}
