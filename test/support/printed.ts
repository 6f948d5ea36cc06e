import { vi } from "vitest";

/** What a command prints when it is called in this process: to standard output, or else to standard error. */
export async function printed(action, stream: "log" | "error" = "log") {
  const spies = { log: vi.spyOn(console, "log"), error: vi.spyOn(console, "error") };
  for (const spy of Object.values(spies)) spy.mockImplementation(() => {});
  try {
    await action();
    return spies[stream].mock.calls.join("\n");
  } finally {
    for (const spy of Object.values(spies)) spy.mockRestore();
  }
}
