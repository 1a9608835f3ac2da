import fc from "fast-check";
import { expect, it } from "vitest";
import { changeRawCells } from "./delimited.ts";

it("hands over each cell as it is written, and changes no other character", () => {
  const cell = fc.constantFrom("", " ", "µg", ' 5" tall ', '"a,;|\t""b""\r\nc"', ' "😀" ', '"ouch" he said');
  const rows = fc.array(fc.array(cell, { maxLength: 3 }), { maxLength: 4 });
  const form = fc.record({
    delimiter: fc.constantFrom(",", ";", "\t", "|"),
    end: fc.constantFrom("\n", "\r\n", "\r", "\r\r\n"),
    above: fc.subarray(["sep=;", "", 'Our "cases', "id"]),
    after: fc.constantFrom("", "\n", "\n "),
  });
  const property = fc.property(rows, form, (table, { delimiter, end, above, after }) => {
    const write = (last) =>
      [...above, `Id${delimiter}text`, ...table.map((row) => ["a", ...row, last].join(delimiter))].join(end) +
      after;
    const changed = changeRawCells(write("old"), "id", (found) => {
      const filled = found.slice(1).filter((cells) => cells.length > 1);
      expect(filled).toEqual(table.map((row) => ["a", ...row, "old"]));
      for (const cells of filled) cells[cells.length - 1] = "new";
    });
    expect(changed).toBe(write("new"));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
