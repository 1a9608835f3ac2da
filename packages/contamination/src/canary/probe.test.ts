import { expect, it, vi } from "vitest";
import { toCheckTarget } from "../check-target.ts";
import { probe } from "./probe.ts";

vi.mock("./make.ts", () => ({ newCanary: () => "evalkit canary oak fern moss 0123456789ab" }));

const marked = (canary, text = `A case. [${canary}] More.`) =>
  toCheckTarget(
    { id: "a", tier: "A", tags: [], canary, text },
    { name: null, plugin: null, sensitive: false },
  );

it("gives the text up to the first half, and the same with an unpublished canary", async () => {
  const prompts = [];
  await probe("m", [marked("3f2a9c1e-77b0-4d5e-9a11")], async (_target, [{ content }]) => {
    prompts.push(content.split("\n").at(-1));
    return { text: "No." };
  });
  expect(prompts).toEqual(["A case. [3f2a9c1e-77", "A case. [evalkit canary oak"]);
});

it("counts no hit of a model that completes a control too", async () => {
  const { result, findings } = await probe("m", [marked("one two three fourth")], async () => ({
    text: "three fourth; fern moss 0123456789ab",
  }));
  expect(result).toMatchObject({ asked: 0, hits: 0, controlHits: 1 });
  expect(findings.size).toBe(0);
});

it("does not ask where the prompt holds the ending", async () => {
  const { result } = await probe(
    "m",
    [marked("marked by chest pain", "I have chest pain. marked by chest pain")],
    async () => ({ text: "chest pain" }),
  );
  expect(result).toMatchObject({ asked: 0, reason: expect.stringContaining("could not be guessed") });
});
