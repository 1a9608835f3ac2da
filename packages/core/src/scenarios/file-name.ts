/** Turns an id into a file name that is valid on every system, by percent-encoding other characters. */
export function fileNameOf(id: string): string {
  return id.replace(
    /[\p{Cc}<>:"/\\|?*%]|^[.~]|[. ]$|^(?=(?:con|prn|aux|nul|com\d|lpt\d)$)./giu,
    (character) => `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`,
  );
}
