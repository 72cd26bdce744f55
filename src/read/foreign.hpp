// Recognises files that are not text, so that the user hears what to do about them.
#pragma once

#include <string>
#include <string_view>

namespace wordladder::detail {

// Throws if `bytes` start like a document, an image, an archive or other binary data.
void refuse_foreign(std::string_view bytes, const std::string& name);

// Throws if decoded `text` is a web page or holds a zero byte.
void refuse_markup(std::string_view text, const std::string& name);
void refuse_zero_bytes(std::string_view text, const std::string& name);

}  // namespace wordladder::detail
