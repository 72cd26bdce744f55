// Finds the sentences that the page's source translates. Run alone, it prints them as a catalogue's
// `sentences`, from which a new language can start.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import typescript from "typescript";

const folder = fileURLToPath(new URL("../src", import.meta.url));

/** Throws at a call whose sentence no catalogue could have, or that is made before a language is chosen. */
function sentencesIn(name) {
  const text = readFileSync(join(folder, name), "utf8");
  const found = [];
  const visit = (node, isInFunction) => {
    if (typescript.isCallExpression(node) && ["t", "rich"].includes(node.expression.text)) {
      const [sentence] = node.arguments;
      const call = `${name}: ${text.slice(node.pos, node.end).trim()}`;
      if (!typescript.isStringLiteralLike(sentence))
        throw new Error(`${call} does not write its sentence out.`);
      if (!isInFunction) throw new Error(`${call} is made while its module loads.`);
      found.push(sentence.text);
    }
    node.forEachChild((child) => visit(child, isInFunction || typescript.isFunctionLike(node)));
  };
  visit(typescript.createSourceFile(name, text, typescript.ScriptTarget.Latest), false);
  return found;
}

export function sentencesInSource() {
  const names = readdirSync(folder, { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  return [...new Set(names.sort().flatMap(sentencesIn))];
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  console.log(JSON.stringify(Object.fromEntries(sentencesInSource().map((each) => [each, ""])), null, 2));
