/** A script's text, as it must be written in JavaScript to stay text. */

const plainText = /^[\w .,:!?-]*$/;

/** Quotes any text safely. JSON leaves two of JavaScript's line ends as they are. */
export function quoted(text: string): string {
  if (plainText.test(text)) return `"${text}"`;
  const json = JSON.stringify(text).replace(/[\u2028\u2029]/g, (end) => `\\u${end.charCodeAt(0).toString(16)}`);
  if (!text.includes('"') || text.includes("'")) return json;
  return `'${json.slice(1, -1).replace(/\\(.)/g, (whole, escaped) => (escaped === '"' ? escaped : whole))}'`;
}

/** A text as it must be written between backticks. */
export function templateText(text: string): string {
  if (plainText.test(text)) return text;
  return JSON.stringify(text)
    .slice(1, -1)
    .replace(/\\(.)|`|\$(?=\{|$)|[\u2028\u2029]/g, (whole, escaped?: string) => {
      if (escaped !== undefined) return escaped === '"' ? escaped : whole;
      return whole === "`" || whole === "$" ? `\\${whole}` : `\\u${whole.charCodeAt(0).toString(16)}`;
    });
}
