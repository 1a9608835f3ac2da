import { afterEach, expect, it, vi } from "vitest";
import { failure, setupContext } from "../../../../tests/support/files.ts";
import { serve } from "../../../../tests/support/server.ts";
import { ollamaAddress } from "./address.ts";
import { ollama } from "./chat.ts";

afterEach(() => vi.unstubAllEnvs());

it.each([
  ["", "http://127.0.0.1:11434/"],
  [":8080", "http://127.0.0.1:8080/"],
  ["gpu-box", "http://gpu-box:11434/"],
  ["gpu-box:", "http://gpu-box:11434/"],
  ["gpu-box/", "http://gpu-box:11434/"],
  ["gpu-box:8080/", "http://gpu-box:8080/"],
  ["gpu-box/ollama", "http://gpu-box:11434/ollama"],
  ["http://gpu-box", "http://gpu-box/"],
  ["http://:8080", "http://127.0.0.1:8080/"],
  ["https://gpu-box/ollama", "https://gpu-box/ollama"],
  [' "10.1.2.3:8080" ', "http://10.1.2.3:8080/"],
  ["'10.1.2.3'", "http://10.1.2.3:11434/"],
  ["0.0.0.0", "http://127.0.0.1:11434/"],
  ["http://0.0.0.0:8080", "http://127.0.0.1:8080/"],
  ["::", "http://[::1]:11434/"],
  ["::1", "http://[::1]:11434/"],
  ["[::1]", "http://[::1]:11434/"],
  ["[::]:8080", "http://[::1]:8080/"],
  ["ollama.com", "https://ollama.com/"],
])("reads OLLAMA_HOST=%j as %s", (value, expected) => {
  vi.stubEnv("OLLAMA_HOST", value);
  expect(ollamaAddress().href).toBe(expected);
});

it("prefers the option, and names the place of an address that is not valid", async () => {
  vi.stubEnv("OLLAMA_HOST", "gpu-box:99999");
  expect(ollamaAddress("other").href).toBe("http://other:11434/");
  expect(await failure(() => ollamaAddress())).toMatch(/^input: OLLAMA_HOST: expected an address/);
  expect(await failure(() => ollamaAddress("ftp://other"))).toMatch(
    /^input: ollama\(\): host: expected an address/,
  );
});

it("finds a server by its listening address and path, and holds `think` to the model's own levels", async () => {
  const shown = { capabilities: ["thinking"], thinking: { values: [false, "low", "max"] } };
  const server = await serve(({ url }) => ({
    body: { "/under/api/tags": { models: [{ name: "m", digest: "d" }] }, "/under/api/show": shown }[url],
  }));
  vi.stubEnv("OLLAMA_HOST", `0.0.0.0:${new URL(server.url).port}/under/`);
  const provider = await ollama("m", { think: "max" }).open(setupContext());
  await provider.close();
  expect(provider).toMatchObject({ host: "127.0.0.1", settings: { think: "max" } });
  expect(await failure(ollama("m", { think: "high" }).open(setupContext()))).toBe(
    'setup: "m" has no thinking level "high". Set `think` to one of: false, "low", "max".',
  );
});
