// This grows a search from each end, always the smaller.
export class Solution {
  findLadders(start, end, dict) {
    const parents = new Map();
    let [near, far] = [new Set([start]), new Set([end])];
    let isForward = true;
    for (let hasMet = false; !hasMet && near.size > 0;) {
      if (near.size > far.size) [near, far, isForward] = [far, near, !isForward];
      for (const word of [...near, ...far]) dict.delete(word);
      const reached = new Set();
      for (const word of near) {
        for (const next of this.#changes(word)) {
          if (!far.has(next) && !dict.has(next)) continue;
          hasMet ||= far.has(next);
          reached.add(next);
          const [parent, child] = isForward ? [word, next] : [next, word];
          parents.set(child, [...(parents.get(child) ?? []), parent]);
        }
      }
      near = reached;
    }
    const laddersTo = (word) => {
      if (word === start) return [[word]];
      return (parents.get(word) ?? []).flatMap(laddersTo).map((ladder) => [...ladder, word]);
    };
    return laddersTo(end);
  }

  *#changes(word) {
    for (let at = 0; at < word.length; at++) {
      for (const letter of "abcdefghijklmnopqrstuvwxyz") {
        yield word.slice(0, at) + letter + word.slice(at + 1);
      }
    }
  }
}
