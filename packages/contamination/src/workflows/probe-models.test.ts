import { checkContamination as check } from "@evalkit/api/internal";
import { describe, expect, it } from "vitest";
import { asJsonLines, configFile, inProject, leakable, statusesOf } from "../../../../tests/support/leaks.ts";

describe("the probe", () => {
  const cases = [0, 1, 2].map((number) => leakable(number));
  const probing = (models) => {
    inProject({
      "evalkit.config.js": configFile(`models: { ${models} }`),
      "cases.jsonl": asJsonLines(cases),
    });
    return check([], { probe: true, push: true });
  };

  it("catches a model that has memorised a file, and not one that echoes its prompt", async () => {
    const result = await probing(`echo: ({ messages }) => messages[0].content.repeat(2),
      memoriser: ({ messages }) => ${JSON.stringify(cases[1].presentation)}.split(messages[0].content.slice(-60))[1] ?? "I cannot say."`);
    expect(statusesOf(result)).toEqual({ c0: "clear", c1: "flagged", c2: "clear" });
    expect(result.scenarios[1].canary).toMatchObject({ in: "probe", source: "memoriser" });
    expect(result.probes).toEqual([
      { model: "echo", asked: 3, hits: 0, controls: 3, controlHits: 0 },
      { model: "memoriser", asked: 3, hits: 1, controls: 3, controlHits: 0 },
    ]);
  });

  it.each([
    ['() => { throw new Error("no credit"); }', "no credit"],
    ['() => ""', "The reply was empty"],
  ])("is not run on %s", async (model, reason) => {
    const result = await probing(`m: ${model}`);
    expect(result).toMatchObject({
      complete: false,
      probes: [{ asked: 0, reason: expect.stringContaining(reason) }],
    });
    expect(statusesOf(result)).toEqual({ c0: "not_run", c1: "not_run", c2: "not_run" });
  });
});
