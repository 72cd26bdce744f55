// Solves pairs, sets the daily puzzle of a day, and plays it. Type a word, or ? for a hint.
//
//     mcs Ladders.cs WordList.cs -r:/usr/lib/cli/Newtonsoft.Json-5.0/Newtonsoft.Json.dll
using System;
using Newtonsoft.Json.Linq;

static class Ladders {
  static void Main() {
    Console.OutputEncoding = new System.Text.UTF8Encoding(false);
    using (var english = new WordList()) {
      Console.WriteLine(english.Length("cold", "warm") + " words: " + string.Join(" ", english.Solve("cold", "warm")));
      Play(english, (string)english.Ask("generate", new { date = "2027-01-04" })["stored"]);
    }
    using (var own = new WordList(new { dict = new[] { "niña", "piña" } })) {
      Console.WriteLine(own.Contains("PIÑA") + ": " + string.Join(" ", own.Solve("niño", "piña")));
      try {
        own.Length("niño", "piña", new { moves = "jump" });
      } catch (WordLadderException error) {
        Console.WriteLine(error.Code + ": " + error.Message);
      }
    }
  }

  // A game is the string "saved", which each turn takes and gives anew.
  static void Play(WordList words, string set) {
    JToken puzzle = JToken.Parse(set)["puzzles"][0];
    Console.WriteLine($"Get from {puzzle["from"]} to {puzzle["to"]}.");
    JToken turn = words.Ask("turn", new { set });
    while ((string)turn["result"] == null && Console.ReadLine() is string typed) {
      string game = (string)turn["saved"];
      if (typed == "?") {
        turn = words.Ask("turn", new { game, action = "hint" });
        Console.WriteLine("?: " + (turn["outcome"].HasValues ? turn["outcome"]["text"] : "A dead end."));
      } else {
        turn = words.Ask("turn", new { game, action = "play", word = typed });
        Console.WriteLine(typed + ": " + ((string)turn["outcome"] ?? "good"));
      }
    }
    Console.WriteLine((string)turn["result"]);
  }
}
