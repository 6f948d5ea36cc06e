/** `THOROUGH=1` tries many more cases in the study page's and the editor's tests. */
export const isThorough = Boolean(process.env.THOROUGH);
