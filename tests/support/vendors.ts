import {
  anthropic,
  azure,
  bedrock,
  google,
  httpEndpoint,
  mast,
  ollama,
  openai,
  openaiCompatible,
} from "@evalkit/providers";
import { onTestFinished } from "vitest";
import { request } from "./cases.ts";
import { setupContext } from "./files.ts";
import { completion, serve } from "./server.ts";
import { ANTHROPIC_REPLY, BEDROCK_REPLY, RESPONSES_REPLY } from "./vendor-replies.ts";

const hosted =
  (make, more) =>
  (url, { model = "m", ...options } = {}) =>
    make(model, { baseURL: url, apiKey: "a-key", ...more, ...options });

const saying = (reply, text) => JSON.parse(JSON.stringify(reply).replace('"Hi"', () => JSON.stringify(text)));
const response = (text) => saying(RESPONSES_REPLY, text);

/** Each provider that talks to a server: how to aim it at an address, and the body of a good answer. */
export const VENDORS = {
  openaiCompatible: { at: hosted(openaiCompatible), answer: completion },
  openai: { at: hosted(openai), answer: response },
  azure: { at: hosted(azure), answer: response },
  anthropic: {
    at: hosted(anthropic),
    answer: (text, stop_reason = "end_turn") => ({ ...saying(ANTHROPIC_REPLY, text), stop_reason }),
  },
  google: {
    at: hosted(google),
    answer: (text, finishReason = "STOP") => ({
      candidates: [{ content: { parts: [{ text }] }, finishReason }],
    }),
  },
  bedrock: {
    at: hosted(bedrock, { region: "eu-west-2" }),
    answer: (text, stopReason = "end_turn") => ({ ...saying(BEDROCK_REPLY, text), stopReason }),
  },
  ollama: {
    at: (url, options) => ollama("m", { host: url, ...options }),
    answer: (content, done_reason = "stop") => ({ message: { content }, done: true, done_reason }),
  },
  httpEndpoint: { at: httpEndpoint, answer: completion },
  mast: { at: (url) => mast(url, { token: "a-token" }), answer: completion },
};

/** A loopback server that also lists a model for Ollama. `calls` has only the requests for a reply. */
export async function serveModel(answer) {
  const calls = [];
  const { url } = await serve((incoming) => {
    if (incoming.url === "/api/tags") return { body: { models: [{ name: "m", digest: "d" }] } };
    if (incoming.url === "/api/show") return { body: {} };
    calls.push(incoming);
    return answer(incoming, calls.length);
  });
  return { url, calls };
}

/** Opens a vendor's provider on such a server. `ask` makes one attempt, with any changes to the request. */
export async function openVendor(name, answer, options = {}) {
  const { url, calls } = await serveModel(answer);
  const warnings = [];
  const provider = await VENDORS[name]
    .at(url, options)
    .open({ ...setupContext(), warn: (text) => warnings.push(text) });
  onTestFinished(() => provider.close());
  const ask = (changes = {}) => provider.generate({ ...request(), ...changes }, new AbortController().signal);
  return { provider, calls, ask, warnings };
}
