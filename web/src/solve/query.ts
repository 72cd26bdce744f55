// The query in the Solve page's address.

export interface Query {
  from: string;
  to: string;
  /** Null for the list's usual one, which for the user's own list is all of it. */
  vocabulary: string | null;
  moves: string[];
  via: string[];
  avoid: string[];
  marked: boolean;
  /** If there is one, it gives the ends and the words. */
  exercise: string;
}

const EXAMPLES: Record<string, string[]> = {
  es: ["gato", "pino"],
  fr: ["chat", "loup"],
  de: ["hund", "maus"],
};

export function queryIn(address: URLSearchParams): Query {
  const [from = "cold", to = "warm"] = EXAMPLES[address.get("language") ?? ""] ?? [];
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
