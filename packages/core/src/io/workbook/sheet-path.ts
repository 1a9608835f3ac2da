/** "cases.xlsx#Adults" names one sheet of a workbook. */
export function splitSheet(path: string): { file: string; sheet?: string } {
  const [, file = path, sheet] = /^(.*\.xlsx)#([^/\\]+)$/i.exec(path) ?? [];
  return { file, sheet };
}
