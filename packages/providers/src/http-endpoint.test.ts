import { expect, it, onTestFinished } from "vitest";
import { request } from "../../../tests/support/cases.ts";
import { failure, setupContext } from "../../../tests/support/files.ts";
import { completion, serve } from "../../../tests/support/server.ts";
import { httpEndpoint, mast } from "./http-endpoint.ts";

const { signal } = new AbortController();
const TOKEN = "token-1234567";

async function setUp(make, reply, options) {
  const server = await serve(() => reply);
  const provider = await make(`${server.url}/ask?key=query-secret`, { token: TOKEN, ...options }).open(
    setupContext(),
  );
  onTestFinished(() => provider.close());
  return { provider, server };
}

it.each([{ response: "Rest." }, completion("Rest.")])("speaks MAST, and reads %j", async (body) => {
  const { provider, server } = await setUp(mast, { body });
  expect((await provider.generate(request("A cold?"), signal)).text).toBe("Rest.");
  expect(server.requests).toMatchObject([
    {
      body: "Be brief.\n\nA cold?",
      headers: { "content-type": "text/plain", authorization: `Bearer ${TOKEN}` },
    },
  ]);
  expect(provider).toMatchObject({ timeoutSeconds: 300, host: "127.0.0.1" });
  expect(provider.cacheKey).toBeUndefined();
});

it("takes a body and a reader of the user's own", async () => {
  const options = { body: ({ messages }) => ({ q: messages.at(-1).content }), read: ({ a }) => a };
  const { provider, server } = await setUp(httpEndpoint, { body: { a: "Rest." } }, options);
  expect(await provider.generate(request("A cold?"), signal)).toEqual({ text: "Rest." });
  expect(server.requests[0].body).toEqual({ q: "A cold?" });
});

it.each([
  [mast, { body: { answer: "Rest." } }, /^transient: .*neither \{"response"/],
  [mast, { body: "Rest." }, /^transient: .*neither/],
  [httpEndpoint, { body: "<p>Log in</p>", headers: { "content-type": "text/html" } }, /a web page/],
  [
    mast,
    { status: 401, body: `Bad ${TOKEN} query-secret` },
    /^setup: .*\/ask answered 401: Bad \[secret\] \[secret\].*`token`/,
  ],
  [mast, { status: 503 }, /^transient: .*503/],
])("never grades what is no answer (case %#)", async (make, reply, message) => {
  const { provider } = await setUp(make, reply);
  expect(await failure(provider.generate(request(), signal))).toMatch(message);
});

it("says that MAST needs a token", async () => {
  expect(await failure(setUp(mast, {}, { token: undefined }))).toMatch(/^setup: There is no token/);
});

it("reads a plain answer that happens to be JSON", async () => {
  const { provider } = await setUp(httpEndpoint, { body: "-1" });
  expect(await provider.generate(request("A cold?"), signal)).toEqual({ text: "-1" });
});

it.each([
  { status: 202, body: "Accepted" },
  { body: "<!DOCTYPE html><p>Sign in" },
  { body: "data: Rest", headers: { "content-type": "text/event-stream" } },
  { body: completion("Start the", "error") },
])("does not take %j for the model's answer", async (reply) => {
  const { provider } = await setUp(httpEndpoint, reply);
  expect(await failure(provider.generate(request("A cold?"), signal))).toMatch(
    /cannot be read|did not finish/,
  );
});
