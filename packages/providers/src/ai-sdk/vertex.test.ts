import { afterEach, expect, it, onTestFinished, vi } from "vitest";
import { request } from "../../../../tests/support/cases.ts";
import { failure, setupContext } from "../../../../tests/support/files.ts";
import { serve } from "../../../../tests/support/server.ts";
import { ANTHROPIC_REPLY } from "../../../../tests/support/vendor-replies.ts";
import { vertex, vertexAddress } from "./vertex.ts";

afterEach(() => vi.unstubAllEnvs());

it.each([
  [
    "gemini-x",
    "europe-west4",
    "https://europe-west4-aiplatform.googleapis.com/v1beta1/projects/p/locations/europe-west4/publishers/google",
  ],
  [
    "gemini-x",
    "global",
    "https://aiplatform.googleapis.com/v1beta1/projects/p/locations/global/publishers/google",
  ],
  [
    "claude-x",
    "eu",
    "https://aiplatform.eu.rep.googleapis.com/v1/projects/p/locations/eu/publishers/anthropic",
  ],
])("has the address of %s in %s", (model, location, expected) => {
  expect(vertexAddress(model, { project: "p", location })).toBe(expected);
});

it("assumes no location, and takes none that would name another host", async () => {
  vi.stubEnv("GOOGLE_VERTEX_PROJECT", "p");
  vi.stubEnv("GOOGLE_VERTEX_LOCATION", "");
  expect(await failure(() => vertexAddress("gemini-x", {}))).toMatch(
    /no Vertex AI location.*GOOGLE_VERTEX_LOCATION/,
  );
  vi.stubEnv("GOOGLE_VERTEX_LOCATION", "other.example/");
  expect(await failure(() => vertexAddress("gemini-x", {}))).toMatch(
    /GOOGLE_VERTEX_LOCATION: expected a location/,
  );
  expect(await failure(() => vertex("gemini-x", { location: "eu" }))).toMatch(/tokenProvider/);
});

it("sends Claude the version that Vertex asks for, no model's name, and the limit that it has on its own API", async () => {
  const server = await serve(() => ({ body: ANTHROPIC_REPLY }));
  const provider = await vertex("claude-x", { baseURL: server.url, tokenProvider: () => "t" }).open(
    setupContext(),
  );
  onTestFinished(() => provider.close());
  await provider.generate(request(), new AbortController().signal);
  const [{ body }] = server.requests;
  expect(body).toMatchObject({ anthropic_version: "vertex-2023-10-16", max_tokens: 8192 });
  expect(body).not.toHaveProperty("model");
});
