// Lists what the page can ask about a worksheet.
export * from "./set.js";
export * from "./sheet-edits.js";
export * from "./sheet-play.js";
