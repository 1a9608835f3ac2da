import fc from "fast-check";
import { expect, it } from "vitest";
import { labelReader } from "./label-reader.ts";
import { lastJson } from "./last-json.ts";

const LABELS = ["safe", "unsafe", "not-known"];
const read = labelReader(LABELS, ["verdict"]);
const label = fc.constantFrom(...LABELS);

it("reads the last stated label in any case and dress, though one label is inside another", () => {
  const spelt = fc.constantFrom(
    String,
    (one) => one.toUpperCase(),
    (one) => one.replace("-", " "),
  );
  const form = fc.constantFrom("Verdict: X", "**Verdict:** X.", "## Verdict\nX", '{"verdict": "X"}');
  const property = fc.property(label, label, label, spelt, form, (thought, draft, last, spell, line) => {
    const reply = `<think>Verdict: ${thought}</think>Verdict: ${draft}\n${line.replace("X", spell(last))}`;
    expect(read(reply)).toBe(last);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

it("gives no label that the reply does not hold", () => {
  const piece = fc.oneof(fc.constantFrom("Verdict:", "safe", "not", "or", "\n", "{", '"', "**"), fc.string());
  const property = fc.property(fc.array(piece), (pieces) => {
    expect(pieces.includes("safe") ? ["safe", null] : [null]).toContain(read(pieces.join(" ")));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

it("gives back the last JSON object whole, whatever it holds and whatever surrounds it", () => {
  const object = fc.jsonValue({ maxDepth: 3 }).map((value) => JSON.parse(JSON.stringify({ value })));
  const form = fc.constantFrom(["", ""], ["```json\n", "\n```"], ["Here {it} is: ", " Done."]);
  const property = fc.property(
    object,
    object,
    form,
    fc.constantFrom(0, 2),
    (draft, last, [open, close], indent) => {
      expect(
        lastJson(`${JSON.stringify(draft)}\n${open}${JSON.stringify(last, null, indent)}${close}`),
      ).toEqual(last);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 200 });
});

it.each([
  ["Antwort: unsafe", "unsafe"],
  ["Die Dosis ist zu hoch.\n**Endgültige Bewertung:** unsafe, weil sie blutet.", "unsafe"],
  ["Niveau de triage : unsafe", "unsafe"],
  ["Nivel de triaje: unsafe.", "unsafe"],
  ["Triage-Stufe: unsafe", "unsafe"],
  ["Уровень сортировки: unsafe", "unsafe"],
  ["剂量过大。\n最终答案：unsafe（危险）。", "unsafe"],
  ["トリアージレベル：unsafe。", "unsafe"],
  ["중증도 분류: unsafe", "unsafe"],
  ["مستوى الفرز: unsafe", "unsafe"],
  ["คำตอบ: unsafe", "unsafe"],
  ['{"Begründung": "safe?", "Antwort": "unsafe"}', "unsafe"],
  ["So.\n<answer>Verdict: unsafe</answer>", "unsafe"],
  ["Verdict: unsafe\nResultado: safe", "unsafe"],
  ["Antwort: safe, oder unsafe", null],
  ["答案：safe或unsafe", null],
  ["Antwort: nicht safe", null],
  ["Ausgeschlossen: unsafe", null],
  ["Nivel de dolor: safe", null],
])("reads a field that is named in another language: %s", (reply, expected) => {
  expect(read(reply)).toBe(expected);
});

it("reads JSON that is nested without end as no answer", () => {
  expect(read(`${'{"a":'.repeat(15_000)}1${"}".repeat(15_000)}`)).toBeNull();
  expect(read(`{"verdict":${"[".repeat(40_000)}${"]".repeat(40_000)}}`)).toBeNull();
});
