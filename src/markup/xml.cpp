// Writes XML as JSON. Elements that repeat become an array, and others the members of an object.
#include <expat.h>

#include <map>
#include <vector>

#include "markup/translation.hpp"

namespace wordladder::detail {
namespace {

struct Element {
  std::string breaks;  // These lead to its line.
  std::string key;
  std::string json;  // While it is open, these are its attributes as members.
  std::string text;
  bool has_own_text = false;
  bool names_its_word = false;  // As in `<entry word="cold">not warm</entry>`.
  std::vector<Element> children;
};

// Each run of children with one key is one member, or is the whole if it is the only one.
std::string json_of_children(const Element& parent) {
  const std::vector<Element>& all = parent.children;
  if (all.size() == 1 && (all[0].json.starts_with('[') || parent.key == "plist"))
    return all[0].breaks + all[0].json;
  std::string members = parent.json;
  std::map<std::string_view, std::size_t> uses;
  for (const Element& child : all) ++uses[child.key];
  // In a property list's `dict`, a `key` names the element after it.
  if (parent.key == "dict" && 2 * uses["key"] == all.size()) {
    for (const Element& child : all)
      members += child.breaks + child.json + (child.key == "key" ? ":" : ",");
    return "{" + members + "}";
  }
  for (auto run = all.begin(); run != all.end();) {
    const auto end = std::find_if(run, all.end(), [&](auto& each) { return each.key != run->key; });
    std::string values;
    for (auto each = run; each != end; ++each) values += each->breaks + each->json + ",";
    // The tag `word` is kept, since it tells the words from what else is near them.
    const bool is_only = run == all.begin() && end == all.end() && !parent.names_its_word;
    const bool is_whole = is_only && (run->key != "word" || !run->json.starts_with('"'));
    if (is_only || uses[run->key] > 1) values = "[" + values + "]" + (is_whole ? "" : ",");
    if (is_whole) return values;
    members += as_json_string(run->key) + ":" + values;
    run = end;
  }
  return "{" + members + "}";
}

class XmlTree {
 public:
  void open(const char* tag, const char** attributes, std::size_t line) {
    Element& element = open_.emplace_back(Element{keeper_.breaks_to(line), tag});
    for (; *attributes != nullptr; attributes += 2) {
      const std::string_view name = attributes[0];
      element.json += as_json_string(name) + ":" + as_json_string(attributes[1]) + ",";
      element.names_its_word |= name == "word";
      // Android has `<string-array name="words">`.
      if (name == "name" && element.key.ends_with("array")) element.key = attributes[1];
    }
  }

  void add(std::string_view text) {
    open_.back().text += text;
    open_.back().has_own_text |= text.find_first_not_of(" \t\r\n") != std::string_view::npos;
  }

  void close() {
    Element element = std::move(open_.back());
    open_.pop_back();
    const std::string text = as_json_string(element.text);
    if (element.has_own_text) {
      element.json =
          element.names_its_word ? "{" + element.json + "\"definition\":" + text + "}" : text;
    } else {
      element.json = json_of_children(element);
    }
    // Markup within a word leaves the word whole.
    if (element.has_own_text && open_.back().has_own_text) open_.back().text += element.text;
    open_.back().children.push_back(
        {std::move(element.breaks), std::move(element.key), std::move(element.json)});
  }

  [[nodiscard]] bool is_too_deep() const { return open_.size() > kMostNested / 2; }
  [[nodiscard]] std::string json() const {
    const Element& root = open_[0].children[0];
    return root.breaks + (root.json.starts_with('"') ? "[" + root.json + ".split]" : root.json);
  }

 private:
  std::vector<Element> open_{1};
  LineKeeper keeper_;
};

}  // namespace

std::string xml_as_json(std::string_view text) {
  static const auto create = WORDLADDER_FROM("expat", "1", XML_ParserCreate);
  static const auto set_data = WORDLADDER_FROM("expat", "1", XML_SetUserData);
  static const auto on_elements = WORDLADDER_FROM("expat", "1", XML_SetElementHandler);
  static const auto on_text = WORDLADDER_FROM("expat", "1", XML_SetCharacterDataHandler);
  static const auto parse = WORDLADDER_FROM("expat", "1", XML_Parse);
  static const auto stop = WORDLADDER_FROM("expat", "1", XML_StopParser);
  static const auto line_of = WORDLADDER_FROM("expat", "1", XML_GetCurrentLineNumber);
  static const auto error_of = WORDLADDER_FROM("expat", "1", XML_GetErrorCode);
  static const auto error_text = WORDLADDER_FROM("expat", "1", XML_ErrorString);
  static const auto destroy = WORDLADDER_FROM("expat", "1", XML_ParserFree);
  struct Parsing {
    XML_Parser parser = nullptr;
    XmlTree tree;
  };
  // The text is UTF-8 by now, whatever it declares.
  Parsing parsing{create != nullptr ? create("UTF-8") : nullptr};
  if (parsing.parser == nullptr) return not_installed("XML", "libexpat1");
  set_data(parsing.parser, &parsing);
  on_elements(
      parsing.parser,
      [](void* own, const char* tag, const char** attributes) {
        auto& [parser, tree] = *static_cast<Parsing*>(own);
        tree.open(tag, attributes, line_of(parser));
        if (tree.is_too_deep()) stop(parser, XML_FALSE);
      },
      [](void* own, const char*) { static_cast<Parsing*>(own)->tree.close(); });
  on_text(parsing.parser, [](void* own, const char* part, int size) {
    static_cast<Parsing*>(own)->tree.add({part, static_cast<std::size_t>(size)});
  });
  const bool is_valid =
      parse(parsing.parser, text.data(), static_cast<int>(text.size()), XML_TRUE) == XML_STATUS_OK;
  const XML_Error error = error_of(parsing.parser);
  std::string json =
      is_valid ? parsing.tree.json()
               : fault_at(line_of(parsing.parser),
                          error == XML_ERROR_ABORTED
                              ? "the XML is nested past the limit of 32."
                              : "the XML is not valid: " + std::string(error_text(error)) + ".");
  destroy(parsing.parser);
  return json;
}

}  // namespace wordladder::detail
