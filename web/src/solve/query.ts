// Reads the query in the Solve screen's address.
import { examplesOf } from "../translation/languages.js";

export interface Query {
  from: string;
  to: string;
  /** Null means the usual vocabulary. For the user's own list, that is every word. */
  vocabulary: string | null;
  moves: string[];
  via: string[];
  avoid: string[];
  marked: boolean;
  /** An exercise gives the ends and the words. */
  exercise: string;
}

export function queryIn(address: URLSearchParams): Query {
  const [from = "", to = ""] = examplesOf(address.get("language")?.toLowerCase()).ends;
  return {
    from: address.get("from") ?? from,
    to: address.get("to") ?? to,
    vocabulary: address.get("vocabulary") || null,
    moves: (address.get("moves") ?? "change").split(",").filter((move) => move && move !== "none"),
    via: address.getAll("via"),
    avoid: address.getAll("avoid"),
    marked: address.has("marked"),
    exercise: address.get("exercise") ?? "",
  };
}
