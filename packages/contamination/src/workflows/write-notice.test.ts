import { readFileSync } from "node:fs";
import { decide, writeNotice } from "@evalkit/api/internal";
import { expect, it } from "vitest";
import { oracle } from "../../../../tests/support/cases.ts";
import { failure } from "../../../../tests/support/files.ts";
import { canaryOf, leakable, prose } from "../../../../tests/support/leaks.ts";
import { project, push, run } from "../../../../tests/support/ledger.ts";

it("writes a notice, and results, with no text, id or canary of tier B or C", async () => {
  const cases = [
    leakable(0),
    leakable(1, { tier: "B" }),
    leakable(2, { tier: "C" }),
    leakable(3),
    leakable(4),
  ];
  project(cases, ["c0", "c1", "c2", "c4"]);
  const leaky = () =>
    cases
      .slice(0, 3)
      .map(({ presentation }) => presentation)
      .join();
  await push();
  await decide("retired", ["c1", "c2"], { reason: `It begins ${prose("c1")}` });
  await decide("cleared", ["c4"], { reason: "A stock phrase." });
  const { runDir, contamination } = await run({ models: { leaky, good: oracle } });
  await writeNotice("leaky", { out: "leaky.md", run: runDir });
  const notice = readFileSync("leaky.md", "utf8");
  expect(notice).toContain(`| c0 | ${canaryOf("c0")} | unprompted, in a reply |`);
  expect(notice).toContain("| c0 | web.jsonl | web.jsonl:1 | ngram | 1.00 |");
  expect(notice.match(/unpublished: 2 scenarios/g)).toHaveLength(2);
  expect(notice).not.toMatch(/\bc[1-4]\b|web.jsonl:[23]/);
  for (const word of cases
    .slice(1, 3)
    .flatMap(({ presentation }) => presentation.match(/\b\w{6}\b/g))
    .filter((one) => one !== "canary")) {
    expect(notice + JSON.stringify(contamination)).not.toContain(word);
  }

  await writeNotice("good", { out: "good.md", run: runDir });
  expect(readFileSync("good.md", "utf8")).toMatch(/the model wrote\n\nNone is on record/);
  expect(await failure(writeNotice("goood", { out: "x.md", run: runDir }))).toContain("Use leaky, good.");
  expect(await failure(writeNotice("good", { out: "leaky.md", run: runDir }))).toContain("exists already");
});

it("puts a cross-tier gap into the notice", async () => {
  project(
    Array.from({ length: 24 }, (_, number) => leakable(number, { tier: number < 12 ? "A" : "C" })),
    [],
  );
  const { runDir } = await run({
    models: { crammer: (request) => (Number(request.scenario.slice(1)) < 12 ? oracle(request) : "?") },
  });
  await writeNotice("crammer", { out: "notice.md", run: runDir });
  expect(readFileSync("notice.md", "utf8")).toMatch(
    /mean score is 0\.\d+ higher on public cases than on those of tier C/,
  );
});
