import { expect, it, onTestFinished, vi } from "vitest";
import { providerWithoutSecrets, withoutSecrets } from "./secrets.ts";

const KEY = "made-up-4f9a1c77e2";
const providerWith = (settings) => ({
  id: `acme:m ${JSON.stringify(settings)}`,
  settings,
  cacheKey: "server-1",
  generate: async () => ({ text: "Hello" }),
});

it.each([
  [(key) => ({ gateway: { byok: { openai: [{ apiKey: key }] } } })],
  [(key) => ({ headers: { "X-Api-Key": key, "Ocp-Apim-Subscription-Key": key, "anthropic-beta": "on" } })],
  [(key) => ({ headers: [["Authorization", key]] })],
  [(key) => ({ headers: [{ name: "Cookie", value: key }] })],
  [(key) => ({ mcpServers: [{ authorizationToken: key }], token: key, key, APIKey: key, api_keys: [key] })],
  [(key) => ({ credentials: { id: key }, client_secret: key, password: key, accessKeyId: key })],
  [(key) => ({ url: `https://me:${key}@host.example/v1?version=2&key=${key}&sig=${key}` })],
  [(key) => ({ body: JSON.stringify({ api_key: key }), connection: `Endpoint=a;AccountKey=${key}` })],
  [(key) => ({ account: key, apiKey: key })],
  [(key) => ({ other: `Bearer ${key}` })],
])("masks the key in settings and id, whichever key it is (case %#)", (settingsWith) => {
  const masked = providerWithoutSecrets(providerWith(settingsWith(KEY)));
  const { id, settings } = providerWith(settingsWith("[secret]"));
  expect(masked.id).toBe(id.replace("//me:", "//"));
  expect(JSON.stringify(masked.settings)).toBe(JSON.stringify(settings).replace("//me:", "//"));
  const rotated = providerWithoutSecrets(providerWith(settingsWith("another-key-0011223344")));
  expect(rotated.id).toBe(masked.id);
  expect(rotated.cacheKey).not.toBe(masked.cacheKey);
  expect(withoutSecrets(masked)).toBe(masked);
});

it.each([
  ["acme:sk-proj-Ab12Cd34Ef56Gh78", "acme:[secret]"],
  ["https://host.example/hook/Ab12Cd34Ef56Gh78Ij90Kl12Mn/chat", "https://host.example/hook/[secret]/chat"],
  [
    'panel of llm:a {"token":"x"}, llm:b {"topK":1}; quorum 2',
    'panel of llm:a {"token":"[secret]"}, llm:b {"topK":1}; quorum 2',
  ],
])("masks the id %s", (id, masked) => {
  expect(withoutSecrets({ id }).id).toBe(masked);
});

it.each([
  [{ maxTokens: 10, thinking: { budgetTokens: 2048 }, max_tokens: "100" }],
  [{ promptCacheKey: "ward-7-2026-01-01", prompt_cache_key: "a", modelKey: "llama-3.2-1b" }],
  [
    {
      stopToken: "END",
      eos_token: "</s>",
      stopTokens: ["key", "token"],
      token: "<|im_end|>",
      tokenizer: "gpt2",
    },
  ],
  [{ filter: { key: "ward", value: "icu" }, credentials: "include", apiKey: "" }],
  [{ model: "sk-medical-7b-instruct", url: "https://host.example/a?language_code=en&api-version=1" }],
  [{ url: "https://host.example/resolve/a10cc1512eabd3dde888204e902eca88bddb4951/m" }],
  [{ system: 'Write key=value, as in { "dose": 1 }.', headings: { Authorization: "plan" } }],
])("leaves a provider with the settings %j exactly as it is", (settings) => {
  const provider = providerWith(settings);
  expect(providerWithoutSecrets(provider)).toBe(provider);
});

it("keeps apart two models that have a key and differ in a real setting", () => {
  const [low, high] = ["low", "high"].map((effort) =>
    providerWithoutSecrets(providerWith({ apiKey: KEY, effort })),
  );
  expect(low.id).toBe('acme:m {"apiKey":"[secret]","effort":"low"}');
  expect(high.id).toBe('acme:m {"apiKey":"[secret]","effort":"high"}');
});

it("masks a key from the environment under any name", () => {
  vi.stubEnv("ACME_API_KEY", KEY);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(withoutSecrets(providerWith({ account: KEY })).settings).toEqual({ account: "[secret]" });
});

it("keeps a class's methods working, and masks a key that its id or its reply repeats", async () => {
  class Acme {
    #key = KEY;
    id = `acme/${KEY}`;
    get settings() {
      return { apiKey: this.#key };
    }
    async generate() {
      return { text: `Called with ${this.#key}.` };
    }
    recordings() {
      return [{ participant: `${this.#key.length}` }];
    }
  }
  const masked = providerWithoutSecrets(Object.freeze(new Acme()));
  expect(masked).toMatchObject({
    id: "acme/[secret]",
    settings: { apiKey: "[secret]" },
    cacheKey: undefined,
  });
  expect((await masked.generate()).text).toBe("Called with [secret].");
  expect(masked.recordings()).toEqual([{ participant: "18" }]);
});

it("keeps a choice under a name that ends in key, so that two choices are two models", () => {
  const idOf = (settings) => providerWithoutSecrets(providerWith(settings)).id;
  expect(idOf({ workflowKey: "safe" })).not.toBe(idOf({ workflowKey: "risky" }));
  expect(idOf({ rubricKey: "triage-v2" })).toContain("triage-v2");
  expect(idOf({ workflowKey: KEY, sessionToken: "plain", apiKey: "word" })).not.toMatch(/made-up|plain|word/);
});

it("masks a key that a reply repeats in any of its fields", async () => {
  const reply = { text: KEY, providerNote: { echo: [KEY] }, headings: { Plan: KEY }, warnings: [KEY] };
  const provider = providerWithoutSecrets({ ...providerWith({ apiKey: KEY }), generate: async () => reply });
  expect(JSON.stringify(await provider.generate())).toBe(JSON.stringify(reply).replaceAll(KEY, "[secret]"));
});
