import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { failure, folder, setupContext } from "../../../../tests/support/files.ts";
import { serve, stoppedServer } from "../../../../tests/support/server.ts";
import { download } from "./download.ts";

vi.mock("node:timers/promises", () => ({ setTimeout: vi.fn(async () => {}) }));

const TOKEN = "token-for-the-hub-1234";
const get = async ({ url }) =>
  readFileSync(await download({ name: "f", url: `${url}/f` }, setupContext(), "Hint."), "utf8");
const waits = () => setTimeout.mock.calls.map(([milliseconds]) => milliseconds);
const tokensSeenBy = ({ requests }) => requests.map(({ headers }) => headers.authorization);

async function serveHub(answer) {
  const hub = await serve(answer);
  vi.stubEnv("HF_ENDPOINT", `${hub.url}/`);
  return hub;
}

beforeEach(() => {
  setTimeout.mockClear();
  vi.stubEnv("EVALKIT_CACHE_DIR", folder());
  vi.stubEnv("HF_TOKEN", `${TOKEN}\n`);
});
afterEach(() => vi.unstubAllEnvs());

it("sends HF_TOKEN to the hub, and not to a host that it redirects to or to any other", async () => {
  const other = await serve(() => ({ body: "weights" }));
  const hub = await serveHub(({ url }) => ({
    status: 302,
    headers: { location: url === "/f" ? "/moved" : other.url },
  }));
  expect([await get(hub), await get(other)]).toEqual(["weights", "weights"]);
  expect(tokensSeenBy(hub)).toEqual([`Bearer ${TOKEN}`, `Bearer ${TOKEN}`]);
  expect(tokensSeenBy(other)).toEqual([undefined, undefined]);
});

it("gets a public file although the token has expired", async () => {
  const hub = await serveHub(({ headers }) => (headers.authorization ? { status: 401 } : { body: "public" }));
  expect(await get(hub)).toBe("public");
});

it("names HF_TOKEN when the hub refuses, and does not show a token that no header can hold", async () => {
  const hub = await serveHub(() => ({ status: 403 }));
  expect(await failure(get(hub))).toMatch(/HTTP 403.*set HF_TOKEN.*Hint/);
  vi.stubEnv("HF_TOKEN", `${TOKEN}\nsecond-line-5678`);
  expect(await failure(get(hub))).not.toMatch(/1234|5678/);
});

it("retries a throttle, a reset and a body that breaks off, and keeps only the whole file", async () => {
  const replies = [
    { status: 429, headers: { "retry-after": "30" } },
    { reset: true },
    { headers: { "content-length": "100", connection: "close" }, body: "a longer start of the file" },
    { body: "whole" },
  ];
  expect(await get(await serve(() => replies.shift()))).toBe("whole");
  expect(waits()).toEqual([30_000, 2000, 8000]);
});

it.each([
  [{ status: 503 }, 4],
  [{ status: 404 }, 1],
  [{ status: 429, headers: { "retry-after": "3600" } }, 1],
])("gives up on %j after %i requests", async (reply, requests) => {
  const server = await serve(() => reply);
  expect(await failure(get(server))).toMatch(`(HTTP ${reply.status}). Hint.`);
  expect(server.requests).toHaveLength(requests);
});

it("does not wait for a server that cannot be reached", async () => {
  expect(await failure(get({ url: await stoppedServer() }))).toMatch(/ECONNREFUSED/);
  expect(waits()).toEqual([]);
});
