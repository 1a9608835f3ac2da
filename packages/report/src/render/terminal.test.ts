import fc from "fast-check";
import stringWidth from "string-width";
import { expect, it } from "vitest";
import {
  collapsible,
  facts,
  heading,
  headline,
  list,
  pageOnly,
  paragraph,
  table,
} from "../document/blocks.ts";
import { toTerminal } from "./terminal.ts";

it("lines up wide characters, emoji and combining marks", () => {
  const rows = ["通义千问", "👩‍⚕️ bot", "cafe\u0301", "plain"].map((name) => [name, "0.5"]);
  expect(toTerminal([table("", ["Model", "Score"], rows)], 80).split("\n")).toEqual([
    "  Model     Score",
    "  通义千问  0.5",
    "  👩‍⚕️ bot    0.5",
    "  cafe\u0301      0.5",
    "  plain     0.5",
  ]);
});

it("wraps text that has no spaces, but never breaks a path", () => {
  expect(toTerminal([paragraph("患者は胸痛を訴えている")], 12)).toBe("  患者は胸痛\n  を訴えてい\n  る");
  expect(toTerminal([list(["See runs/2026-01-01/report.html today"])], 20)).toBe(
    "  - See\n    runs/2026-01-01/report.html\n    today",
  );
});

it("puts a note below its text, and then splits the table, as the terminal gets narrower", () => {
  const cell = { text: "0.500", note: "0.40 to 0.60" };
  const blocks = [table("", ["Model", "One", "Two"], [["a", cell, { ...cell, tone: "grave" }]])];
  expect(toTerminal(blocks, 80).split("\n")[1]).toBe("  a      0.500 (0.40 to 0.60)  ▲ 0.500 (0.40 to 0.60)");
  expect(toTerminal(blocks, 40).split("\n").slice(1)).toEqual([
    "  a      0.500           ▲ 0.500",
    "         (0.40 to 0.60)  (0.40 to 0.60)",
  ]);
  expect(toTerminal(blocks, 32).split("\n")).toEqual([
    "  Model  One",
    "  a      0.500 (0.40 to 0.60)",
    "",
    "  Model  Two",
    "  a      ▲ 0.500 (0.40 to 0.60)",
  ]);
});

it("keeps every character of a table, within the terminal's width", () => {
  const word = fc.string({ unit: fc.constantFrom("x", "漢"), minLength: 1, maxLength: 8 });
  const cell = fc.array(word, { minLength: 1, maxLength: 12 }).map((words) => words.join(" "));
  const rows = fc.array(fc.array(cell, { minLength: 5, maxLength: 5 }), { minLength: 1, maxLength: 3 });
  const letters = (text) => text.match(/[x漢]/g).length;
  fc.assert(
    fc.property(rows, fc.integer({ min: 40, max: 120 }), (cells, width) => {
      const text = toTerminal(
        [
          table(
            "",
            [],
            cells.map((row) => ["row", ...row]),
          ),
        ],
        width,
      );
      expect(Math.max(...text.split("\n").map((line) => stringWidth(line)))).toBeLessThanOrEqual(width);
      expect(letters(text)).toBe(letters(cells.join()));
    }),
    { seed: 1, numRuns: 50 },
  );
});

it("replaces control characters in every kind of block", () => {
  const text = "a\u001b[2J\u009b\u202eb";
  const blocks = [
    heading(text),
    paragraph(text),
    list([text]),
    facts([[text, text]]),
    collapsible(text, [paragraph(text), table(`${text}!`, [text], [[{ text, note: text }]])]),
  ];
  expect(toTerminal(blocks, 80).match(/a\S+?b/g)).toEqual(Array(11).fill("a\ufffd[2J\ufffd\ufffdb"));
});

it("leaves out empty blocks, and what is only for the HTML page", () => {
  const blocks = [
    collapsible("Empty", [table("None", ["A"], [])]),
    pageOnly(paragraph("Slide")),
    paragraph("Kept"),
  ];
  expect(toTerminal(blocks, 80)).toBe("  Kept");
});

it("lets no line end in a name start a line at the left edge", () => {
  const name = "a\nVerdict: b";
  const blocks = [headline(`Verdict: ${name} leads`), list([name]), table("", ["Model"], [[name]])];
  expect(toTerminal(blocks, 80).match(/^\S.*/gm)).toEqual(["Verdict: a Verdict: b leads"]);
});
