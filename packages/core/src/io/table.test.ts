import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { failure, folder } from "../../../../tests/support/files.ts";
import { readTable } from "./table.ts";

const COLUMNS = { required: ["id", "new_text"], optional: ["level"] };
const read = (content, name = "t.csv") => readTable(join(folder({ [name]: content }), name), COLUMNS);
const valuesOf = async (...file) => (await read(...file)).map(({ value }) => value);

const CLEAN = 'id,new_text\n007,"Café, “hot”"\n';

it.each([
  ["clean", CLEAN],
  ["a BOM and CRLF", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from('id,new_text\n007,"Caf\xe9, \x93hot\x94"\n', "latin1")],
  ["semicolons after a sep= line", "sep=;\nid;new_text\n007;Café, “hot”\n"],
  ["tabs", "id\tnew_text\n007\tCafé, “hot”"],
  ["a title and empty rows", `Our cases,\n\n${CLEAN},\n\n`],
  ["a header as people type it", ' ID , New Text,\n007 , "Café, “hot”",\n'],
])("reads %s", async (_, content) => {
  expect(await valuesOf(content)).toEqual([{ id: "007", new_text: "Café, “hot”" }]);
});

it("keeps an empty first cell of a TSV in its column", async () => {
  expect(await valuesOf("level\tid\tnew_text\n\ta\tx\nlow\t\ty\n", "t.tsv")).toEqual([
    { id: "a", new_text: "x" },
    { level: "low", new_text: "y" },
  ]);
});

it("gives each row the line on which it starts", async () => {
  const rows = await read('Title\nid,new_text\na,"one\ntwo"\n\nb,three\n');
  expect(rows.map((row) => row.place().split(":").at(-1))).toEqual(["3", "6"]);
});

it.each([
  ["id,text\na,b\n", "t.csv", /t\.csv:1: the header has no column "new_text"/],
  ["id,new_text\na,b,c\n", "t.csv", /t\.csv:2: the row has more cells.*quotation marks/],
  ['id,new_text\na,b\nc,"open\nd,e\n', "t.csv", /t\.csv:3: a quoted cell is not closed/],
  ['id,new_text\na,"open\nb,"shut"\n', "t.csv", /t\.csv:2: a quoted cell is not closed/],
  ["id,new_text,ID\na,b,c\n", "t.csv", /the column "id" appears twice/],
  ["id,new_text\na\n", "t.csv", /t\.csv:2: the row ends before its "new_text" cell/],
  ["id,new_text\na,#NAME?\n", "t.csv", /t\.csv:2: new_text: the cell shows the error #NAME\?/],
  ["id,new_text\n", "t.csv", /has no rows/],
  ['{"id":"a"}\n{oops\n', "t.jsonl", /t\.jsonl:2: this is not JSON/],
  [Buffer.from("PK\x03\x04\x14\0\0\0", "latin1"), "t.xlsx", /damaged.*CSV/],
])("refuses %j", async (content, name, message) => {
  expect(await failure(read(content, name))).toMatch(message);
});

it("gives back any cell that was quoted properly", async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'ab ,;\t"\n') }).map((text) => `x${text}x`);
  const property = fc.asyncProperty(cell, fc.constantFrom(",", ";", "\t"), async (text, delimiter) => {
    const content = `id${delimiter}new_text\n1${delimiter}"${text.replaceAll('"', '""')}"\n`;
    expect(await valuesOf(content)).toEqual([{ id: "1", new_text: text }]);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

it("lists every broken row", async () => {
  expect(await failure(read("id,new_text\na,b,c\nok,ok\nd\n"))).toMatch(
    /:2: .*more cells.*\n.*:4: .*ends before/,
  );
});

it("takes the user's headings over its own, and refuses one that is not there", async () => {
  const names = { new_text: "Complaint, in brief", level: "ESI" };
  const mapped = (content, name = "t.csv") =>
    readTable(join(folder({ [name]: content }), name), { ...COLUMNS, names });
  const [row] = await mapped('id,level,"complaint,\nin brief",esi\n1,ward 3,x,2\n');
  expect(row.value).toMatchObject({ id: "1", new_text: "x", level: "2" });
  expect(await failure(mapped('id,"Complaint, in brief",level\n1,x,2\n'))).toMatch(/:1: .* no column "ESI"/);
  expect(await failure(mapped('{"id":1,"Complaint, in brief":"x"}', "t.jsonl"))).toMatch(
    /no row has the key "ESI"/,
  );
});

it("gives the same rows however a table is saved", async () => {
  const cell = fc
    .string({ unit: fc.constantFrom(...'é0 ,;|\t"\n'), maxLength: 6 })
    .map((text) => `0${text}x`);
  const form = fc.record({
    delimiter: fc.constantFrom(",", ";", "\t", "|"),
    end: fc.constantFrom("\n", "\r\n", "\r"),
    above: fc.subarray(["sep=;", "Our cases, 2024", "", 'The "id" is ours']),
    heading: fc.constantFrom("new_text", "NEW TEXT", " New-Text ", '"new text"'),
    gap: fc.constantFrom("", "\n"),
    encoding: fc.constantFrom(["", "utf8"], ["\ufeff", "utf8"], ["\ufeff", "utf16le"], ["", "latin1"]),
  });
  const rows = fc.array(fc.record({ id: cell, new_text: cell }), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(
    rows,
    form,
    async (table, { delimiter, end, above, heading, gap, encoding }) => {
      const quoted = (row) =>
        [row.id, row.new_text].map((one) => `"${one.replaceAll('"', '""')}"`).join(delimiter);
      const lines = [...above, `Id${delimiter}${heading}`, ...table.map((row) => gap + quoted(row))];
      const content = encoding[0] + lines.join("\n").replaceAll("\n", end);
      expect(await valuesOf(Buffer.from(content, encoding[1]))).toEqual(table.map((row) => ({ ...row })));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

it("ends any text in rows or in an input error that names the file", async () => {
  const junk = fc.string({ unit: fc.constantFrom(...'a,;"\n\r {}:\0\ufeff') });
  const property = fc.asyncProperty(junk, fc.constantFrom("t.csv", "t.jsonl"), async (text, name) => {
    const ending = await read(`id,new_text\n${text}`, name).catch(
      (error) => `${error.code} ${error.message}`,
    );
    if (Array.isArray(ending)) expect(ending).not.toEqual([]);
    else expect(ending).toMatch(/^input .*t\.(?:csv|jsonl):/);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

it("knows a heading that is a number, however it is written", async () => {
  const path = join(folder({ "t.csv": "id;-1,0;0.00;+1\na;1;2;3\n" }), "t.csv");
  const [{ value }] = await readTable(path, { required: ["id", "-1", "0", "1"] });
  expect(value).toEqual({ id: "a", "-1": "1", 0: "2", 1: "3" });
});
