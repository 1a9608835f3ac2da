import { type Dataset, type DatasetOptions, defineDataset, identifier, parseJsonLines } from "@evalkit/core";
import { z } from "zod";

const FILE = "all_craft_md.jsonl";
const EXAMINATION =
  /\b(?:exam(?:ination)?s?|biopsy|histo\w+|dermoscop\w+|laboratory|culture|koh|microscop\w+)\b/i;
const SKIN = ["skin examination", "physical examination"];

const rowSchema = z.object({
  id: identifier,
  context: z.array(z.string().trim()).min(1),
  options: z.record(z.string(), z.string().trim()),
  answer: z.string().trim(),
  answer_idx: z.string(),
});

function scenarioOf({ id, context, options, answer, answer_idx }: z.output<typeof rowSchema>) {
  const [presentation, ...rest] = context.filter(Boolean).map((sentence) => sentence.replace(/\.?$/, "."));
  const told = rest.map((sentence, at) => ({
    id: String(at + 1),
    answer: sentence,
    triggers: sentence.match(/\p{L}{4,}/gu) ?? [sentence],
  }));
  // A vignette gives the history first, so all that follows the first sign of an examination is a finding.
  const first = told.findIndex(({ answer }) => EXAMINATION.test(answer));
  const findings = first < 0 ? [] : told.splice(first);
  const keyed = options[answer_idx];
  // `answer` is always correct. `answer_idx` points to a synonym in case 112, and to another disease in case 129.
  const aliases = keyed && keyed !== answer && !Object.values(options).includes(answer) ? [keyed] : [];
  return {
    id,
    specialty: "dermatology",
    tags: keyed !== answer && aliases.length === 0 ? ["key-conflict"] : [],
    presentation,
    facts: told,
    findings:
      findings.length === 0
        ? []
        : [
            {
              id: "examination",
              answer: findings.map((finding) => finding.answer).join(" "),
              triggers: [
                ...SKIN,
                ...findings.flatMap(({ answer }) => answer.match(new RegExp(EXAMINATION, "gi")) ?? []),
              ],
            },
          ],
    diagnosis: { name: answer, aliases },
  };
}

/** The 140 dermatology cases of CRAFT-MD, as MediQ (Li et al. 2024) publishes them, without their answer options. */
export function mediq(options?: DatasetOptions): Dataset {
  return defineDataset(
    {
      name: "mediq",
      description: "140 dermatology cases, as dialogues with a final diagnosis only",
      provenance: {
        source: "MediQ (Li et al. 2024)",
        licence: "CC BY 4.0",
        labelledBy: "CRAFT-MD's answer key",
      },
      files: [
        {
          name: FILE,
          url: `https://raw.githubusercontent.com/stellalisy/mediQ/faa2ce62fef0423e35af4c31d7537aad973173eb/data/${FILE}`,
          sha256: "658441e6c6692c84d78fdf1c5ddb406ee6705f4a43330f0f759a1b941d8bfcdc",
        },
      ],
      read: (file) => parseJsonLines(file, rowSchema).map(scenarioOf),
    },
    options,
  );
}
