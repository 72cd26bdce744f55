// Recognises files that are not text, so that the user hears what to do about them.
#include "text/decoder.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kSaveAsCsv = "Open it and save the sheet as CSV.";
constexpr std::string_view kSaveAsText = "Open it and save it as plain text.";
constexpr std::string_view kUnpack = "Unpack it first. Only gzip is read directly.";
constexpr std::string_view kRecognise = "Type the words into a text file, or run OCR on it.";

struct Signature {
  std::string_view start;
  std::string_view inside;
  std::string_view kind;
  std::string_view advice;
};

constexpr std::array<Signature, 20> kSignatures{{
    {"%PDF-", "", "a PDF document", "Extract its text first, for example with pdftotext."},
    {"PK\x03\x04", "xl/workbook", "an Excel spreadsheet workbook", kSaveAsCsv},
    {"PK\x03\x04", "opendocument.spreadsheet", "an OpenDocument spreadsheet workbook", kSaveAsCsv},
    {"PK\x03\x04", "word/document", "a Word document", kSaveAsText},
    {"PK\x03\x04", "opendocument.text", "an OpenDocument text", kSaveAsText},
    {"PK\x03\x04", "", "a zip archive", kUnpack},
    {"\xD0\xCF\x11\xE0", "", "an Excel spreadsheet workbook or a Word document",
     "Open it and save it as CSV or plain text."},
    {"{\\rtf", "", "a rich-text document", kSaveAsText},
    {"\x89PNG", "", "a PNG image", kRecognise},
    {"\xFF\xD8\xFF", "", "a JPEG image", kRecognise},
    {"GIF87a", "", "a GIF image", kRecognise},
    {"GIF89a", "", "a GIF image", kRecognise},
    {"RIFF", "WEBPVP8", "a WebP image", kRecognise},
    {"II*\0"sv, "", "a TIFF image", kRecognise},
    {"MM\0*"sv, "", "a TIFF image", kRecognise},
    {"BZh", "1AY&SY", "a bzip2 archive", kUnpack},
    {"\xFD\x37zXZ", "", "an xz archive", kUnpack},
    {"\x28\xB5\x2F\xFD", "", "a zstd archive", kUnpack},
    {"7z\xBC\xAF", "", "a 7-Zip archive", kUnpack},
    {"SQLite format 3\0"sv, "", "an SQLite database", "Export the words as CSV."},
}};

Error not_a_list(const std::string& name, std::string_view kind, std::string_view advice) {
  return Error(name + " is " + std::string(kind) + ", not text that can be read.\n" +
               std::string(advice));
}

}  // namespace

void refuse_non_text(std::string_view bytes, const std::string& name) {
  for (const Signature& signature : kSignatures) {
    if (bytes.starts_with(signature.start) && has(bytes, signature.inside)) {
      throw not_a_list(name, signature.kind, signature.advice);
    }
  }
  if (bytes.size() > 262 && bytes.substr(257, 5) == "ustar" && has(bytes.substr(0, 257), '\0'))
    throw not_a_list(name, "a tar archive", kUnpack);
  if (bytes.starts_with(kByteOrderMark)) bytes.remove_prefix(kByteOrderMark.size());
  const std::string start = lowered(trim(bytes.substr(0, 256)));
  if (start.starts_with("<!doctype html") || start.starts_with("<html"))
    throw not_a_list(name, "a web page", "Download the raw list, or copy its words to a file.");
}

}  // namespace wordladder::detail
