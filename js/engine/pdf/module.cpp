// libharu, as a module of its own, so that only a program that makes a PDF loads it. ../modules.cpp
// stands in for src/page/pdf.cpp in the engine.
#include <emscripten.h>

#include <cstdio>

#include "../held_text.hpp"
#include "exchange.hpp"
#include "page/font_widths.hpp"
#include "page/pdf.hpp"

namespace {
std::array<std::string, 2> fonts;
}

extern "C" {

// libharu is compiled to call this in place of `fopen`.
std::FILE* open_font(const char* path, const char* mode) {
  const bool is_first = std::string_view(path).ends_with(wordladder::page::kFontFiles[0]);
  std::string& font = fonts[is_first ? 0 : 1];
  return fmemopen(font.data(), font.size(), mode);
}

// The package gives the regular font, and then the bold.
EMSCRIPTEN_KEEPALIVE std::size_t take_font() {
  fonts[fonts[0].empty() ? 0 : 1].swap(held_text);
  return 0;
}

// Replaces a packed document with its PDF, which starts with `%`, or with a sentence.
EMSCRIPTEN_KEEPALIVE std::size_t draw_pdf() {
  wordladder::page::Document document;
  wordladder::js::Unpacker unpacker{held_text.data()};
  carry_document(unpacker, document);
  const wordladder::page::Pdf pdf = pdf_of(document);
  return (held_text = pdf.bytes + pdf.fault).size();
}
}
