import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkContamination as check, publishedData } from "@evalkit/api/internal";
import { agentClinic } from "@evalkit/plugin-ddx";
import { levine48 } from "@evalkit/plugin-triage";
import { seededRandom } from "@evalkit/stats";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { aciNotes } from "../benchmarks/contamination-notes.ts";
import { changeWords } from "../benchmarks/contamination-texts.ts";
import { PUBLISHED } from "../packages/contamination/src/references/published.ts";
import { folder, jsonLines, setupContext } from "./support/files.ts";
import { asJsonLines, inProject, statusesOf } from "./support/leaks.ts";
import { MODELS, REFERENCE, referenceData } from "./support/needs.ts";

describe.skipIf(!REFERENCE)("against published data (EVALKIT_REFERENCE_DIR)", { timeout: 300_000 }, () => {
  const medqa = () => referenceData("medqa", "test.jsonl");
  async function against(texts) {
    inProject({ "texts.jsonl": asJsonLines(texts.map((text, id) => ({ id, text }))) });
    return (await check(["texts.jsonl"], { references: [medqa()] })).scenarios;
  }

  it.each(["verbatim", "buried", "changed"])(
    "every MedQA question of 300 characters is flagged, %s",
    async (how) => {
      const [notes, random] = [await aciNotes(referenceData()), seededRandom(1)];
      const copy = {
        verbatim: (text) => text,
        buried: (text, at) => `${notes[at % 207].slice(0, 1000)} ${text} ${notes[at % 207].slice(1000)}`,
        changed: (text) => changeWords(text, 0.1, random),
      }[how];
      const questions = jsonLines(medqa()).flatMap(({ question }) =>
        question.length >= 300 ? question : [],
      );
      const found = await against(questions.map(copy));
      expect(found.filter(({ status }) => status === "flagged")).toHaveLength(1234);
      expect(found[0]).toMatchObject({ reference: "MedQA (test.jsonl)", ngram: { match: "test.jsonl:1" } });
    },
  );

  it("no ACI-Bench note reaches 0.5", async () => {
    expect(
      (await against(await aciNotes(referenceData()))).filter(({ ngram }) => ngram.score < 0.5),
    ).toHaveLength(207);
  });

  it("44 of Levine's cases are too short", async () => {
    const cases = await levine48({ path: referenceData("levine48") }).load(setupContext());
    const found = await against(cases.map(({ presentation }) => presentation));
    expect(found.map(({ status }) => status)).toEqual(
      cases.map(({ presentation }) => (presentation.length < 200 ? "too_short" : "clear")),
    );
    expect(found.filter(({ status }) => status === "too_short")).toHaveLength(44);
  });

  it("no bundled scenario is near MedQA or PubMedQA, which have names and the pinned hashes", async () => {
    const cache = folder();
    vi.stubEnv("EVALKIT_CACHE_DIR", cache);
    onTestFinished(() => vi.unstubAllEnvs());
    for (const name of ["medqa", "pubmedqa"]) {
      const file = PUBLISHED.get(name);
      expect(
        createHash("sha256")
          .update(readFileSync(referenceData(name, file.name)))
          .digest("hex"),
      ).toBe(file.sha256);
      cpSync(referenceData(name, file.name), join(cache, "files", file.sha256.slice(0, 16), file.name));
    }
    inProject({
      "evalkit.config.js":
        'import { bundled } from "evalkit/presets"; export default { benchmarks: bundled };',
    });
    const { references, scenarios } = await check([], { references: ["medqa", "PubMedQA"] });
    expect(references).toEqual([
      { name: "MedQA", documents: 1273 },
      { name: "PubMedQA", documents: 1000 },
    ]);
    expect(new Set(scenarios.map(({ status }) => status))).toEqual(new Set(["clear", "too_short"]));
    expect(await publishedData([]).get("pubmedqa").pull(setupContext())).toBe("1000 documents");
  });

  it.skipIf(!MODELS)(
    "the in-process encoder finds real paraphrases that n-grams miss (EVALKIT_TEST_MODELS)",
    async () => {
      const cases = await agentClinic({ path: referenceData("agentclinic") }).load(setupContext());
      const questions = jsonLines(medqa());
      // The first five rewrites, and the lines of their sources.
      const sources = [977, 166, 392, 529, 1258];
      inProject({
        "medqa.jsonl": asJsonLines([...sources.map((at) => questions[at]), ...questions.slice(0, 20)]),
      });
      writeFileSync("cases.json", JSON.stringify([...cases.slice(107, 112), cases[0]]));
      const result = await check(["cases.json"], {
        references: ["medqa.jsonl"],
        layers: ["ngram", "semantic"],
      });
      const rewrites = result.scenarios.slice(0, 5);
      expect(rewrites.map(({ semantic }) => semantic.match)).toEqual(
        sources.map((_, at) => `medqa.jsonl:${at + 1}`),
      );
      expect(
        rewrites.some(({ ngram, semantic }) => ngram.status !== "flagged" && semantic.status === "flagged"),
      ).toBe(true);
      expect(statusesOf(result)[0]).toBe("clear");
      expect(result.thresholds.semantic.review).toBeLessThan(0.85);
    },
  );
});
