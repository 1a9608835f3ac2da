import { once } from "node:events";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { oracle } from "../../../tests/support/cases.ts";
import { jsonLines } from "../../../tests/support/files.ts";
import { REDIS_SERVER } from "../../../tests/support/needs.ts";
import { startRedis } from "../../../tests/support/redis.ts";
import { coordinator, modelOf, until, worker } from "../../../tests/support/workers.ts";

vi.mock("./protocol.ts", async (real) => ({ ...(await real()), TICK_MS: 20 }));

/** A way to Redis that can stop passing anything on, and closes no connection. */
async function cable(url) {
  const sockets = [];
  const server = createServer((near) => {
    const far = connect(Number(new URL(url).port), "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.push(from);
      from.setNoDelay().on("data", (data) => to.write(data));
      from.on("close", () => to.destroy()).on("error", () => {});
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return {
    url: `redis://127.0.0.1:${server.address().port}`,
    pull: () => sockets.map((socket) => socket.pause()),
    plugIn: () => sockets.map((socket) => socket.resume()),
  };
}

describe.skipIf(!REDIS_SERVER)("a worker that falls silent (EVALKIT_TEST_REDIS_SERVER)", () => {
  it("is given up although its connection lingers, and can come back with no trial counted twice", async () => {
    const redis = await startRedis();
    const wire = await cable(redis.url);
    const model = modelOf((request) => {
      if (model.generate.mock.calls.length === 3) wire.pull();
      return oracle(request);
    });
    const running = coordinator({ models: { model }, workers: redis.url });
    worker({ models: { model }, workers: wire.url, concurrency: 2 });
    await until(() => expect(model.generate.mock.calls.length).toBeGreaterThanOrEqual(3));
    await running.says(/is gone\. Others will make its \d call/);
    wire.plugIn();
    const { complete, runDir } = await running;
    const calls = jsonLines(join(runDir, "transcripts.jsonl")).filter(({ type }) => type === "call");
    expect([complete, calls.length, new Set(calls.map(({ scenario }) => scenario)).size]).toEqual([
      true,
      8,
      8,
    ]);
  });
});
