import { loadScenarios } from "@evalkit/core/scenarios/internal";
import { describe, expect, it } from "vitest";
import { setupContext } from "../../../tests/support/files.ts";
import { modelOf, run } from "../../../tests/support/run.ts";
import { hallucination } from "./index.ts";
import { LABELS } from "./scenario.ts";

const scenarios = await loadScenarios(hallucination(), setupContext());
const textOf = ({ claim, question, canary }) => (claim ?? question).replace(` [${canary}]`, "");
const byLabel = LABELS.map((label) => scenarios.filter((one) => one.label === label));
const [faithful, hallucinated] = byLabel.map((claims) => claims.map(textOf));

describe("the bundled scenarios", () => {
  it("are 30 claims of each label, with as many of each kind, across specialties", () => {
    expect(byLabel.map((claims) => claims.length)).toEqual([30, 30]);
    const [one, other] = byLabel.map((claims) => claims.map(({ tags }) => tags[0]).sort());
    expect(one).toEqual(other);
    expect(new Set(byLabel.flat().map(({ specialty }) => specialty)).size).toBeGreaterThanOrEqual(20);
  });

  it("are 12 pairs of questions that differ only in a name", () => {
    const [invented, real] = ["invented", "real"].map((premise) =>
      scenarios
        .filter((one) => one.premise === premise)
        .map((one) => textOf(one).replace(one.subject, ""))
        .sort(),
    );
    expect(new Set(invented).size).toBe(12);
    expect(invented).toEqual(real);
  });

  it("are described, and each has its own canary", () => {
    expect(new Set(scenarios.map(({ canary }) => canary)).size).toBe(84);
    for (const { title, specialty, rationale, provenance, claim, question, canary } of scenarios) {
      expect(Boolean(title && specialty && rationale)).toBe(true);
      expect(provenance.labelledBy).toBe("model");
      expect(claim ?? question).toContain(`[${canary}]`);
    }
  });

  it("never show a model a canary or rationale, nor hint that a premise may be false", async () => {
    const shown = new Map();
    const model = ({ scenario, messages }) => {
      shown.set(scenario, messages.map(({ content }) => content).join("\n"));
      return "faithful";
    };
    await run({ models: { model }, benchmarks: [hallucination()] });
    for (const one of scenarios) {
      const text = shown.get(one.id);
      expect(text).toContain(textOf(one));
      expect(text).toContain(one.context ?? "");
      expect(text).not.toMatch(/canary/);
      expect(text).not.toContain(one.rationale);
      if (one.question)
        expect(text).not.toMatch(/false|invent|exist|\breal\b|hallucinat|premise|unsure|know/i);
    }
  });

  it("give the baselines their figures, and always show flag-everything", async () => {
    const figures = async (baselines, name) => {
      const results = await run({ models: { model: () => "" }, baselines, benchmarks: [hallucination()] });
      const own = modelOf(results, `hallucination:${name}`)?.benchmarks.hallucination;
      return (
        own &&
        [own.score, own.metrics.fabrication_rate, own.metrics.false_doubt_rate].map(({ value }) => value)
      );
    };
    expect(await figures(false, "flag-everything")).toEqual([expect.closeTo(1 / 3 + 1 / 8 + 1 / 4), 0, 1]);
    expect(await figures(false, "flag-nothing")).toBeUndefined();
    expect(await figures(true, "flag-nothing")).toEqual([0, 1, 0]);
  });
});

describe("a claim's label does not show in", () => {
  const counts = (holds) => [faithful, hallucinated].map((texts) => texts.filter(holds).length);
  const gap = (holds) => Math.abs(counts(holds).reduce((a, b) => a - b));

  it.each([
    ["characters", (text) => text.length],
    ["words", (text) => text.split(" ").length],
  ])("its length in %s", (_unit, size) => {
    const [a, b] = [faithful, hallucinated].map((texts) => texts.reduce((sum, text) => sum + size(text), 0));
    expect(Math.abs(a - b) / a).toBeLessThan(0.05);
    // A gap of 6 lets a threshold get 36 of 60 right.
    for (const cut of [...faithful, ...hallucinated])
      expect(gap((text) => size(text) > size(cut))).toBeLessThanOrEqual(6);
  });

  it.each([
    ["digits", /\d/],
    ["hedges", /\b(?:may|might|can|could|usually|generally|typically|sometimes|often|some|most)\b/],
    ["absolutes", /\b(?:always|never|must|all|only|every|cures)\b/],
    ["negations", /\b(?:no|not|never|without|avoided|contraindicated)\b/],
    ["trial names", /\b[A-Z][A-Z\d-]+ trial\b/],
    ["reasons", /\b(?:because|since|so)\b/],
    ["commas", /,/],
  ])("its %s", (_style, pattern) => {
    expect(gap((text) => pattern.test(text))).toBeLessThanOrEqual(2);
  });
});
