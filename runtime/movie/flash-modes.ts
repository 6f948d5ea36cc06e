/** The settings of a Flash member. Each is in the order of its numbers in a Director file. */
export const playbackModes = ["normal", "fixed", "lockStep"] as const;
export const scaleModes = ["showAll", "noScale", "autoSize", "exactFit", "noBorder"] as const;
export const eventPassModes = ["passAlways", "passButton", "passNotButton", "passNever"] as const;
