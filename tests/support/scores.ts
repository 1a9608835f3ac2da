import { join } from "node:path";
import { analyze } from "@evalkit/api";
import { seededRandom } from "@evalkit/stats";
import { expect } from "vitest";
import { folder } from "./files.ts";

export function csv(rows) {
  const columns = Object.keys(rows[0]);
  return `${[columns, ...rows.map((row) => columns.map((name) => row[name]))].join("\n")}\n`;
}

export const analyzeText = (text, options, name = "scores.csv") =>
  analyze(join(folder({ [name]: text }), name), options);
export const analyzeRows = (rows, options) => analyzeText(csv(rows), options);

/** A row for each model, scenario and repeat. `score` gives a score, more columns, or undefined for no row. */
export function grid(models, scenarios, repeats, score) {
  return models.flatMap((model) =>
    Array.from({ length: scenarios * repeats }, (_, at) => {
      const [index, repeat] = [Math.floor(at / repeats), at % repeats];
      const made = score({ model, index, repeat });
      if (made === undefined) return [];
      return { model, scenario: `s${index}`, repeat, ...(typeof made === "object" ? made : { score: made }) };
    }).flat(),
  );
}

/** Seeded noise from −0.5 to 0.5. */
export const noise = (...key) => seededRandom(...key)() - 0.5;

export const within = (actual, { value, tolerance }) =>
  expect(Math.abs(actual - value)).toBeLessThanOrEqual(tolerance);

export const rowOf = ({ rows }, name) => rows.find(({ criterion }) => criterion === name);
