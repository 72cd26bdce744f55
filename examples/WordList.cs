// The calls of wordladder.h that a game needs. Copy this file into yours.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

public sealed class WordLadderException : Exception {
  public readonly string Code;
  public WordLadderException(string text, string code) : base(text) { Code = code; }
}

public sealed class WordList : SafeHandle {
  // Options are anonymous objects, such as new { language = "es" }.
  public WordList(object options = null) : base(IntPtr.Zero, true) {
    SetHandle(Checked(wordladder_open(Json(options), out IntPtr error), error));
  }

  public bool Contains(string word) =>
      Checked(wordladder_contains(this, word, out IntPtr error), error) == 1;

  public int Length(string from, string to, object rules = null) =>
      Checked(wordladder_length(this, from, to, Json(rules), out IntPtr error), error);

  // The best known of the shortest ladders. It has no words if there is none.
  public List<string> Solve(string from, string to, object rules = null) {
    IntPtr ladders = Checked(wordladder_solve(this, from, to, Json(rules), out IntPtr error), error);
    IntPtr ladder = wordladder_most_familiar(ladders, out error);
    wordladder_close_ladders(ladders);
    Checked(ladder, error);
    var words = new List<string>();
    while (TextAt(ladder, words.Count) is string word) words.Add(word);
    wordladder_free(ladder);
    return words;
  }

  public JToken Ask(string request, object options = null) {
    IntPtr answer = Checked(wordladder_request(this, request, Json(options), out IntPtr error), error);
    string json = Marshal.PtrToStringUTF8(answer);
    wordladder_free(answer);
    return JToken.Parse(json);
  }

  public override bool IsInvalid => handle == IntPtr.Zero;

  protected override bool ReleaseHandle() {
    wordladder_close(handle);
    return true;
  }

  static string Json(object options) => options == null ? null : JsonConvert.SerializeObject(options);

  // A ladder is a row of pointers to strings, and an error starts as one.
  static string TextAt(IntPtr block, int place) {
    IntPtr text = Marshal.ReadIntPtr(block, place * IntPtr.Size);
    return text == IntPtr.Zero ? null : Marshal.PtrToStringUTF8(text);
  }

  static T Checked<T>(T result, IntPtr error) {
    if (error == IntPtr.Zero) return result;
    var exception = new WordLadderException(TextAt(error, 0), TextAt(error, 1));
    wordladder_free(error);
    throw exception;
  }

  const string Library = "wordladder_c";
  const UnmanagedType Utf8 = UnmanagedType.LPUTF8Str;

  [DllImport(Library)] static extern void wordladder_free(IntPtr owned);
  [DllImport(Library)] static extern void wordladder_close(IntPtr dictionary);
  [DllImport(Library)] static extern void wordladder_close_ladders(IntPtr ladders);
  [DllImport(Library)] static extern IntPtr wordladder_most_familiar(IntPtr ladders, out IntPtr error);
  [DllImport(Library)] static extern IntPtr wordladder_open(
      [MarshalAs(Utf8)] string options, out IntPtr error);
  [DllImport(Library)] static extern int wordladder_contains(
      WordList words, [MarshalAs(Utf8)] string word, out IntPtr error);
  [DllImport(Library)] static extern int wordladder_length(
      WordList words, [MarshalAs(Utf8)] string from, [MarshalAs(Utf8)] string to,
      [MarshalAs(Utf8)] string rules, out IntPtr error);
  [DllImport(Library)] static extern IntPtr wordladder_solve(
      WordList words, [MarshalAs(Utf8)] string from, [MarshalAs(Utf8)] string to,
      [MarshalAs(Utf8)] string rules, out IntPtr error);
  [DllImport(Library)] static extern IntPtr wordladder_request(
      WordList words, [MarshalAs(Utf8)] string name, [MarshalAs(Utf8)] string options, out IntPtr error);
}
