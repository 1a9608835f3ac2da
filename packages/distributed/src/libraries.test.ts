import { expect, it } from "vitest";
import { failure } from "../../../tests/support/files.ts";
import { loadLibraries } from "./libraries.ts";

it("names the packages to install", async () => {
  expect(await failure(loadLibraries(["bullmq", "./absent.js"]))).toMatch(/npm install bullmq@.* ioredis@/);
});
