// Stands in for the header of this name in musl. Its iconv.c switches to a UTF-8 locale with wide
// characters of 32 bits, and Windows has neither.
#pragma once

#include <utf8proc.h>

static size_t decode_utf8(int32_t* code_point, const char* bytes, size_t size) {
  const utf8proc_ssize_t taken = utf8proc_iterate((const uint8_t*)bytes, size, code_point);
  const size_t cut_short = -2;
  const size_t not_valid = -1;
  return taken > 0 ? (size_t)taken : size < 4 ? cut_short : not_valid;
}

#define wchar_t int32_t
#define mbrtowc(code_point, bytes, size, state) decode_utf8(code_point, bytes, size)
#define wctomb(room, code_point) utf8proc_encode_char(code_point, (uint8_t*)(room))
#define locale_t int
#define CURRENT_LOCALE ((int){0})
#define UTF8_LOCALE 0
