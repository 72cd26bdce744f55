// Writes YAML's sequences and mappings as JSON's. Every scalar is a string, so `no` stays a word.
#include <yaml.h>

#include "markup/translation.hpp"

namespace wordladder::detail {

std::string yaml_as_json(std::string_view text) {
  static const auto initialize = WORDLADDER_FROM("yaml-0", "2", yaml_parser_initialize);
  static const auto set_input = WORDLADDER_FROM("yaml-0", "2", yaml_parser_set_input_string);
  static const auto parse = WORDLADDER_FROM("yaml-0", "2", yaml_parser_parse);
  static const auto delete_event = WORDLADDER_FROM("yaml-0", "2", yaml_event_delete);
  static const auto delete_parser = WORDLADDER_FROM("yaml-0", "2", yaml_parser_delete);
  yaml_parser_t parser;
  if (initialize == nullptr || initialize(&parser) == 0)
    return not_installed("YAML", "libyaml-0-2");
  set_input(&parser, reinterpret_cast<const unsigned char*>(text.data()), text.size());

  std::string json;
  LineKeeper keeper;
  std::string
      awaited;  // For each open collection: `]` in a sequence, or `k` or `v` for key or value.
  for (bool more = true; more;) {
    yaml_event_t event;
    if (parse(&parser, &event) == 0) {
      json =
          fault_at(parser.problem_mark.line + 1,
                   "the YAML is not valid: " +
                       std::string(parser.problem != nullptr ? parser.problem : "no memory") + ".");
      break;
    }
    const yaml_event_type_t type = event.type;
    const bool opens = type == YAML_SEQUENCE_START_EVENT || type == YAML_MAPPING_START_EVENT;
    const bool closes = type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT;
    json += keeper.breaks_to(event.start_mark.line + 1);
    if (opens) {
      json += type == YAML_SEQUENCE_START_EVENT ? '[' : '{';
      awaited += type == YAML_SEQUENCE_START_EVENT ? ']' : 'k';
    } else if (closes) {
      json += type == YAML_SEQUENCE_END_EVENT ? ']' : '}';
      awaited.pop_back();
    } else if (type == YAML_ALIAS_EVENT) {
      json += "null";  // What it repeats has been read already.
    } else if (type == YAML_SCALAR_EVENT) {
      const std::string value = as_json_string(
          {reinterpret_cast<const char*>(event.data.scalar.value), event.data.scalar.length});
      // A document of plain lines is one scalar, with spaces between its words.
      json += awaited.empty() ? "[" + value + ".split]" : value;
    }
    if (!awaited.empty() && (closes || type == YAML_ALIAS_EVENT || type == YAML_SCALAR_EVENT)) {
      char& next = awaited.back();
      json += next == 'k' ? ':' : ',';
      if (next != ']') next = next == 'k' ? 'v' : 'k';
    }
    more = type != YAML_STREAM_END_EVENT && awaited.size() <= kMostNested;
    if (awaited.size() > kMostNested)
      json = fault_at(event.start_mark.line + 1, "the YAML is nested past the limit of 64.");
    delete_event(&event);
  }
  delete_parser(&parser);
  return json;
}

}  // namespace wordladder::detail
