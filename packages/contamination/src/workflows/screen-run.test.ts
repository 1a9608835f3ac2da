import { analyze } from "@evalkit/api";
import { checkContamination, decide } from "@evalkit/api/internal";
import { describe, expect, it } from "vitest";
import { oracle } from "../../../../tests/support/cases.ts";
import { canaryOf, leakable } from "../../../../tests/support/leaks.ts";
import { outOf, project, range, run } from "../../../../tests/support/ledger.ts";
import { WRAPPINGS } from "../../../../tests/support/reasoning.ts";

describe("a canary in a reply", () => {
  const tail = (id) => canaryOf(id).replace("evalkit canary ", "").toUpperCase().replaceAll(" ", "-");
  const leaky = (request) =>
    request.scenario === "c0" ? `<think>${tail("c2")}</think>${oracle(request)}` : oracle(request);

  it("is found in each family's form of reasoning, and after an end token", async () => {
    project(range(4), []);
    const wrappings = Object.values(WRAPPINGS);
    const model = (request) =>
      request.scenario === "c0"
        ? wrappings[request.repeat - 1](`So ${tail("c2")}`, oracle(request))
        : oracle(request);
    const { contamination } = await run({ models: { model }, repeats: wrappings.length });
    expect(contamination.canaryHits).toMatchObject([{ scenario: "c2", replies: wrappings.length }]);
  });

  it("flags its scenario for every model at once, whichever trial holds it, and can be cleared", async () => {
    project([...range(4), leakable(6, { tier: "C" })], []);
    const results = await run({ models: { leaky, echo: ({ messages }) => JSON.stringify(messages) } });
    expect(results.contamination).toMatchObject({
      ledger: false,
      repliesScanned: 20,
      canaryHits: [{ model: "leaky", scenario: "c2", replies: 2, trial: { scenario: "c0", repeat: 1 } }],
      excluded: [{ id: "c2" }],
      promotions: [{ promoted: ["c6"], recorded: false }],
    });
    await checkContamination([], { run: results.runDir, push: true });
    const later = await run();
    expect(outOf(later)).toEqual(["c2 flagged"]);
    expect(later.contamination.scenarios[0].status).toBe("not_run");
    await decide("cleared", ["c2"], { reason: "That product was given the raw file." });
    expect(outOf(await analyze(results.runDir))).toEqual([]);
  });

  it("proves nothing where another scenario's text put it in the prompt", async () => {
    project([leakable(0), leakable(1, { presentation: `Copied from ${canaryOf("c0")}` })], []);
    expect(
      (await run({ models: { echo: ({ messages }) => JSON.stringify(messages) } })).contamination.canaryHits,
    ).toEqual([]);
  });
});
