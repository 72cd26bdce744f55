// Carries a laid-out document from the engine to pdf.wasm, as bytes. One function names the fields
// for both directions.
#pragma once

#include <cstring>

#include "page/drawing.hpp"

namespace wordladder::js {

struct Packer {
  template <class Plain>
  void carry(const Plain& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  }
  void carry_size(const auto& items) { carry(items.size()); }

  std::string bytes;
};

struct Unpacker {
  template <class Plain>
  void carry(Plain& value) {
    std::memcpy(&value, next, sizeof value);
    next += sizeof value;
  }
  void carry_size(auto& items) {
    std::size_t size = 0;
    carry(size);
    items.resize(size);
  }

  const char* next;
};

// It leaves out what only SVG uses.
void carry_document(auto& carrier, auto& document) {
  const auto each_of = [&](auto& items) -> auto& {
    carrier.carry_size(items);
    return items;
  };
  for (auto& c : each_of(document.title)) carrier.carry(c);
  for (auto& page : each_of(document.pages)) {
    for (auto* length : {&page.width, &page.height}) carrier.carry(*length);
    for (auto& shape : each_of(page.shapes)) carrier.carry(shape);
    for (auto& passage : each_of(page.passages)) {
      for (auto& line : each_of(passage.lines)) {
        for (auto* length : {&line.size, &line.x, &line.baseline}) carrier.carry(*length);
        for (auto& run : each_of(line.runs)) {
          carrier.carry(run.face);
          for (auto& c : each_of(run.text)) carrier.carry(c);
        }
      }
    }
  }
}

}  // namespace wordladder::js
