// Accounts for what a file's reader left out: in notes, or in an error if it is too much.
#pragma once

#include "read/formats.hpp"

namespace wordladder::detail {

struct Yield {
  std::uint64_t words = 0;
  std::uint64_t left_out = 0;  // Lines that might have had more.

  friend bool operator==(const Yield&, const Yield&) = default;
};

std::uint64_t lines_in_doubt(const ReadReport& report, const Collector& collector);

// Says what is wrong if the file has no words, or too many lines were not understood.
std::optional<Message> fault_of(ListFormat format, const Input& input, const ReadReport& report,
                                const Collector& collector);

// Adds to a fault the options that would mend it. `read_with` tries one, and gives nothing if that
// fails too.
Message with_remedies(Message fault, std::string_view top, bool is_markdown,
                      const std::function<std::optional<Yield>(const Setting&)>& read_with);

void note_doubts(ListFormat format, const Input& input, ReadReport& report,
                 const Collector& collector);

}  // namespace wordladder::detail
