#include "judge/toolchains.hpp"

#include <array>

#include "base/system/host.hpp"
#include "read/literals.hpp"

namespace wordladder::detail {
namespace {

std::string list_kind(const FunctionSignature& signature) {
  return signature.takes_set ? "set" : "list";
}

// A version manager's `python3` takes longer to choose an interpreter than most cases take to run.
// It chooses by the user's folder.
std::string python_interpreter(const Workshop& workshop) {
  const std::string tell_path = "import os, sys; os.write(1, os.fsencode(sys.executable))";
  std::exception_ptr first_error;
  for (const std::string& command : os::python_commands()) {
    try {
      return workshop.prepare_with({{command, "-c", tell_path}});
    } catch (const Cancelled&) {
      throw;
    } catch (const Error&) {
      if (!first_error) first_error = std::current_exception();
    }
  }
  std::rethrow_exception(first_error);
}

CommandWords build_python(const std::string& source, const FunctionSignature& signature,
                          Workshop& workshop) {
  workshop.write_solution("solution.py", source);
  return {python_interpreter(workshop),
          workshop.write_harness("harness.py"),
          "solution.py",
          joined(signature.owners, "."),
          signature.name,
          list_kind(signature)};
}

CommandWords build_cpp(const std::string& source, const FunctionSignature& signature,
                       Workshop& workshop) {
  std::string owner;
  for (const std::string& scope : signature.owners) owner += "::" + scope;
  // An object with large arrays would not fit on the stack.
  const std::string call = (signature.is_method ? "(new " + owner + "())->" : owner + "::") +
                           signature.name + "(wordladder_values...)";
  workshop.write_solution("solution.cpp",
                          source + "\n\n#line 1 \"the judge's call\"\n" +
                              "void wordladder_harness::call_solution() { serve([](auto&... "
                              "wordladder_values) -> decltype(" +
                              call + ") { return " + call + "; }); }\n");
  CommandWords words;
  for_each_piece(os::environment_variable("CXX"), " ",
                 [&](auto word) { words.emplace_back(word); });
  if (words.empty()) words = {"c++"};
  // Windows needs the name's ending. The assertions turn an index that is out of range into a crash
  // that says so.
  words.insert(words.end(),
               {"-std=c++20", "-O2", "-w", "-D_GLIBCXX_ASSERTIONS", "-include",
                workshop.write_harness("harness.hpp"), "solution.cpp", "-o", "solution.exe"});
  if (!os::gives_deep_stack())
    words.push_back("-Wl,--stack," + std::to_string(os::kSolutionsStack));
  workshop.prepare_with(workshop.program(words));
  return {workshop.scratch().path_of("solution.exe")};
}

struct JavaFile {
  std::string name = "Solution";  // A public class must be in a file of its name.
  std::string text;
};

// Drops the package, adds the judges' imports, and puts a bare method in a class. Every line keeps
// its number.
JavaFile completed_java(std::string source, bool has_class) {
  JavaFile file;
  const std::string text = for_the_lexer(source, SourceLanguage::java);
  const auto offset = [&](const Token& token) { return token.text.data() - text.data(); };
  Lexer lexer(text);
  while (lexer.token.is({"package", "import"})) {
    const Token first = lexer.token;
    while (lexer.token.kind != Token::end && !lexer.advance().is(";")) {
    }
    if (!first.is("package")) continue;
    std::replace_if(source.begin() + offset(first), source.begin() + offset(lexer.token),
                    std::not_fn(is_line_break), ' ');
  }
  const std::ptrdiff_t body = offset(lexer.token);
  bool is_public = false;
  for (int depth = 0; has_class && lexer.token.kind != Token::end;) {
    const Token token = lexer.advance();
    if (is_public && token.is({"class", "interface", "enum", "record"}))
      file.name = lexer.token.text;
    depth += token.is("{") ? 1 : token.is("}") ? -1 : 0;
    is_public = depth == 0 && (is_public || token.is("public"));
  }
  std::string opening;
  for (const char* package : {"java.io", "java.math", "java.util", "java.util.concurrent",
                              "java.util.function", "java.util.stream", "javafx.util"})
    opening += "import " + std::string(package) + ".*; ";
  if (!has_class) opening += "class Solution { ";
  file.text = source.insert(body, opening) + (has_class ? "" : "\n}\n");
  return file;
}

CommandWords build_java(const std::string& source, const FunctionSignature& signature,
                        Workshop& workshop) {
  const JavaFile file = completed_java(source, signature.is_method);
  workshop.write_solution(file.name + ".java", file.text);
  workshop.prepare_with(workshop.program(
      {"javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", "-nowarn",
       "-encoding", "UTF-8", "-cp", ".", "-d", ".", file.name + ".java",
       workshop.write_harness("Harness.java"), workshop.write_harness("Pair.java")}));
  // The heap may pass the limit on memory, so that it is the limit which ends a greedy solution.
  return {"java",
          "-XX:TieredStopAtLevel=1",
          "-XX:+UseSerialGC",
          "-XX:-UsePerfData",
          "-Xss64m",
          "-Xmn64m",
          "-Xmx2g",
          "-cp",
          ".",
          "wordladder.Harness",
          signature.is_method ? joined(signature.owners, "$") : "Solution",
          signature.name};
}

// Only a module may have `import` or `export`, and only a script may use a variable undeclared.
bool is_module(const std::string& source) {
  const std::string text = for_the_lexer(source, SourceLanguage::javascript);
  for (Lexer lexer(text); lexer.token.kind != Token::end;) {
    const Token token = lexer.advance();
    if (token.starts_line && token.is({"import", "export"})) return true;
  }
  return false;
}

CommandWords build_javascript(const std::string& source, const FunctionSignature& signature,
                              Workshop& workshop) {
  const std::string copy = is_module(source) ? "solution.mjs" : "solution.cjs";
  workshop.write_solution(copy, source);
  workshop.prepare_with(workshop.program({"node", "--check", copy}));
  const std::string& name = signature.name;
  // In `module.exports = function ladderLength`, the name is known only to the function itself.
  const std::string judged =
      signature.is_method ? joined(signature.owners, ".") + ", '" + name + "'"
                          : "typeof " + name + " === 'function' ? " + name + " : module.exports";
  workshop.write_solution(copy, source + "\n;wordladderJudges(" + judged + ");\n");
  CommandWords words{"node", workshop.write_harness("harness.mjs"), copy, list_kind(signature)};
  if (os::gives_deep_stack()) words.insert(words.begin() + 1, "--stack-size=50000");
  return words;
}

constexpr auto kToolchains = std::to_array<Toolchain>({
    {SourceLanguage::python, "py", build_python},
    {SourceLanguage::cpp, "cpp cc cxx c++ hpp h", build_cpp},
    {SourceLanguage::java, "java", build_java},
    {SourceLanguage::javascript, "js mjs cjs", build_javascript},
});

}  // namespace

const Toolchain* toolchain_for(std::string_view extension) {
  for (const Toolchain& toolchain : kToolchains) {
    if (is_among(extension, toolchain.extensions)) return &toolchain;
  }
  return nullptr;
}

}  // namespace wordladder::detail
