import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { onTestFinished } from "vitest";
import { folder } from "./files.ts";
import { REDIS_SERVER } from "./needs.ts";

/** A real server on loopback that saves nothing, so that a restart loses all that it held. */
export async function startRedis(password) {
  const fixed = ["--bind", "127.0.0.1", "--save", "", "--dir", folder(), "--requirepass", password ?? ""];
  let port = 0;
  let child = null;
  const start = () =>
    new Promise((ready, fail) => {
      child = spawn(REDIS_SERVER, [...fixed, "--port", String(port)]);
      child.stdout.on("data", (text) => String(text).includes("Ready to accept") && ready());
      child.on("error", fail).on("exit", (code) => fail(new Error(`Redis ended with ${code}.`)));
    });
  // Below the ports that the system hands out, so that nothing takes it during a restart.
  const startOnFreePort = (tries) => {
    port = randomInt(20_000, 32_000);
    return start().catch((error) => (tries > 1 ? startOnFreePort(tries - 1) : Promise.reject(error)));
  };
  await startOnFreePort(5);
  onTestFinished(() => void child.kill("SIGKILL"));
  const url = `redis://${password ? `:${password}@` : ""}127.0.0.1:${port}`;
  const ask = (command) => {
    const client = new Redis(url);
    return command(client).finally(() => client.disconnect());
  };
  const listeners = async () => (await ask((client) => client.pubsub("NUMSUB", "evalkit:0:workers")))[1];
  return {
    url,
    /** Resolves when every subscriber of the old server has subscribed to the new one. */
    async restart() {
      const before = await listeners();
      child.kill("SIGKILL");
      await once(child, "exit");
      await start();
      while ((await listeners()) < before) await sleep(50);
    },
    keys: () => ask((client) => client.keys("*")),
  };
}
