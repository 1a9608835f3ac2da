// For evalkit's own packages. Not part of the published surface.
export { agreementScores, disagreement, type LabelledItem } from "./checking/agreement.ts";
export { collectJudgeQuestions, type LabelQuestion, showChoice } from "./checking/items.ts";
export { LABEL_COLUMNS, labelsByItem, readLabels } from "./checking/labels.ts";
export { questionsFromLabels } from "./checking/questions-from-labels.ts";
export { blindedSheet, sampleQuestions } from "./checking/sheet.ts";
export { nameHider } from "./hide-names.ts";
