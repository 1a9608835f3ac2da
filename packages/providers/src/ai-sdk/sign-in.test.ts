import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { request } from "../../../../tests/support/cases.ts";
import { failure, folder, setupContext } from "../../../../tests/support/files.ts";
import { run, triageOf } from "../../../../tests/support/run.ts";
import { completion, serve } from "../../../../tests/support/server.ts";
import {
  ANTHROPIC_REPLY,
  BEDROCK_REPLY,
  GOOGLE_REPLY,
  RESPONSES_REPLY,
} from "../../../../tests/support/vendor-replies.ts";
import { azure, bedrock, openaiCompatible, vertex } from "../index.ts";
import { SignIn } from "./sign-in.ts";

const { signal } = new AbortController();

/** Each token is new, and longer than the part of a server's message that is shown. */
function rotating(prefix = "rotating") {
  let count = 0;
  return async () => `${prefix}-${++count}-${"a/b+".repeat(200)}`;
}

const withToken = (next) => ({ tokenProvider: async () => `${await next()}\n` });
const withAws = (next) => ({
  region: "eu-west-2",
  async credentialProvider() {
    const sessionToken = await next();
    return {
      accessKeyId: "ASIAROTATING0001",
      secretAccessKey: "never-sent",
      sessionToken,
      expiration: new Date(),
    };
  },
});

const SERVICES = [
  { make: azure, model: "m", path: "/responses", reply: RESPONSES_REPLY, signIn: withToken },
  {
    make: openaiCompatible,
    model: "m",
    path: "/chat/completions",
    reply: completion("Hi"),
    signIn: withToken,
  },
  {
    make: vertex,
    model: "gemini-x",
    path: "/models/gemini-x:generateContent",
    reply: GOOGLE_REPLY,
    signIn: withToken,
  },
  {
    make: vertex,
    model: "claude-x@1",
    path: "/models/claude-x@1:rawPredict",
    reply: ANTHROPIC_REPLY,
    signIn: withToken,
  },
  { make: bedrock, model: "m", path: "/model/m/converse", reply: BEDROCK_REPLY, signIn: withAws },
].map((service) => ({ ...service, name: `${service.make.name}(${service.model})` }));

afterEach(() => vi.unstubAllEnvs());

describe.each(SERVICES)("$name", ({ make, model, path, reply, signIn }) => {
  async function setUp(answer, next = rotating()) {
    const server = await serve(answer);
    const provider = await make(model, { baseURL: server.url, ...signIn(next) }).open(setupContext());
    onTestFinished(() => provider.close());
    return { server, ask: () => provider.generate(request(), signal) };
  }

  it("signs each request afresh, and sends no key from the environment", async () => {
    for (const name of [
      "AZURE_API_KEY",
      "AWS_BEARER_TOKEN_BEDROCK",
      "ANTHROPIC_API_KEY",
      "GOOGLE_GENERATIVE_AI_API_KEY",
    ])
      vi.stubEnv(name, "key-from-the-environment");
    const { server, ask } = await setUp(() => ({ body: reply }));
    for (const count of [2, 3]) {
      expect(await ask()).toMatchObject({ text: "Hi", usage: { inputTokens: 11, outputTokens: 3 } });
      const { url, headers } = server.requests.at(-1);
      const token = `rotating-${count}-${"a/b+".repeat(200)}`;
      const signed =
        /^AWS4-HMAC-SHA256 Credential=ASIAROTATING0001\/\d{8}\/eu-west-2\/bedrock\/aws4_request, /;
      expect(url).toBe(path);
      expect(headers).toMatchObject(
        make === bedrock
          ? { authorization: expect.stringMatching(signed), "x-amz-security-token": token }
          : { authorization: `Bearer ${token}` },
      );
      expect(JSON.stringify(headers)).not.toMatch(/api-key|environment|never-sent/);
    }
  });

  it("masks a token that the server repeats, in an error or in a reply", async () => {
    let status = 401;
    const { ask } = await setUp(({ headers }) => {
      const message = `Saw ${headers["x-amz-security-token"] ?? headers.authorization.slice("Bearer ".length)}`;
      const error = { type: "error", message, error: { type: "auth", status: "UNAUTHENTICATED", message } };
      return {
        status,
        body: status === 401 ? error : JSON.parse(JSON.stringify(reply).replace("Hi", message)),
      };
    });
    const message = await failure(ask());
    expect(message).toMatch(/^setup: .*401.*`(?:token|credential)Provider` gives is current/);
    expect(message).not.toMatch(/rotating|a\/b/);
    status = 200;
    expect((await ask()).text).toBe("Saw [secret]");
  });

  it("says that the function failed, before any request", async () => {
    const expired = () => Promise.reject(new Error("The session has expired.\nSign in."));
    expect(await failure(setUp(() => expect.unreachable(), expired))).toMatch(
      /^setup: `(?:token|credential)Provider` failed: The session has expired\. Sign in\. Sign in to the cloud account/,
    );
  });
});

const gateway = (url, tokenProvider, more = {}) =>
  openaiCompatible("m", { baseURL: url, tokenProvider, ...more });
const urgent = () => ({ body: completion("Triage level: urgent") });

it("resumes and uses the cache with other tokens, and stores none", async () => {
  const server = await serve(({ headers }) => {
    const body = completion("Triage level: urgent");
    body.choices[0].message.reasoning_content = `I was sent ${headers.authorization}`;
    return { body };
  });
  const first = rotating("first-secret");
  const failingLater = async () => {
    if (server.requests.length >= 3)
      throw new Error(`Cannot renew ${server.requests[2].headers.authorization.slice(7)}`);
    return first();
  };
  const baseDir = folder();
  const out = join(baseDir, "run");
  const runWith = (next, options) =>
    run({ models: { m: gateway(server.url, next) }, concurrency: 1 }, { baseDir, ...options });

  const stopped = await runWith(failingLater, { out });
  expect(stopped.complete).toBe(false);
  expect(JSON.stringify(stopped)).toContain("`tokenProvider` failed: Cannot renew [secret].");
  const resumed = await runWith(rotating("second-secret"), { out, resume: true });
  const again = await runWith(rotating("third-secret"));
  expect([resumed, again].map((results) => triageOf(results, "m").outcomes)).toEqual([
    { scored: 8 },
    { scored: 8 },
  ]);
  expect(server.requests).toHaveLength(8);

  const files = readdirSync(baseDir, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const stored = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), "utf8")).join("\n");
  expect(stored).toContain("I was sent Bearer [secret]");
  expect(stored).not.toMatch(/-secret-|a\/b\+/);
});

it("retries a function that fails for a moment", async () => {
  let calls = 0;
  const flaky = async () => (++calls === 3 ? Promise.reject(new Error("Try again")) : "token");
  const results = await run({ models: { m: gateway((await serve(urgent)).url, flaky) }, retries: 1 });
  expect(triageOf(results, "m").outcomes).toEqual({ scored: 8 });
});

it.each([[undefined], [""], [{ token: "hidden-1234" }], ["hidden-1234\nsecond line"]])(
  "does not show the unusable token %j",
  async (given) => {
    expect(await failure(gateway((await serve(urgent)).url, () => given).open(setupContext()))).toBe(
      "setup: `tokenProvider` gave nothing that evalkit can sign in with. It must return the token alone, as a string.",
    );
  },
);

it("refuses a token in place of the function, and a second way to sign in", async () => {
  const { url } = await serve(urgent);
  const asText = await failure(() => gateway(url, "hidden-1234"));
  expect(asText).toMatch(/tokenProvider: expected a function/);
  expect(asText).not.toContain("hidden");
  expect(await failure(() => gateway(url, rotating(), { apiKey: "k" }))).toMatch(
    /both `tokenProvider` and `apiKey`/,
  );
  expect(await failure(() => gateway(url, rotating(), { headers: { Authorization: "k" } }))).toMatch(
    /Authorization header/,
  );
});

it("stops waiting for the function when the run is interrupted", async () => {
  const controller = new AbortController();
  const checking = new SignIn("tokenProvider", () => new Promise(() => {})).check(controller.signal);
  controller.abort(new Error("Interrupted"));
  await expect(checking).rejects.toThrow("Interrupted");
});

it("remembers the token of a slow call for as long as it lasts, and forgets old ones afterwards", async () => {
  const signIn = new SignIn("tokenProvider", rotating());
  const { generate } = signIn.beforeEachCall({ generate: async (text) => ({ text: await text }) });
  let finish = () => {};
  const slow = generate(
    new Promise((resolve) => {
      finish = resolve;
    }),
  );
  for (let i = 0; i < 100; i++) await generate("");
  finish(await rotating()());
  expect((await slow).text).toBe("[secret]");
  await generate("");
  expect(signIn.secrets).toHaveLength(33);
});
