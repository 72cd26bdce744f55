// The paper, its margins and its headings.
#include "base/rounding.hpp"
#include "render/sheet.hpp"

namespace wordladder {
namespace {

constexpr double kMillimetresPerInch = 25.4;
constexpr int kLeastInches = 4;
constexpr int kMostInches = 20;

Error bad_paper(std::string_view shown) {
  return Error(Message{"bad-option"} + Setting{"paper"} + " cannot be " + in_quotes(shown) +
               ". Choose a4, letter, or a width and a height of " + std::to_string(kLeastInches) +
               " to " + std::to_string(kMostInches) + " inches, as in 6x9.");
}

bool is_usable(const Paper& paper) {
  const auto holds = [](double side) {
    return side >= kLeastInches * kMillimetresPerInch && side <= kMostInches * kMillimetresPerInch;
  };
  return holds(paper.width) && holds(paper.height);
}

// Gives 0 unless `inches` is a number, such as 6, 5.5 or 5,5.
double millimetres_in(std::string_view inches) {
  double whole = 0;
  double divisor = 0;
  for (const char c : detail::trim(inches)) {
    if (divisor == 0 && (c == '.' || c == ',')) {
      divisor = 1;
      continue;
    }
    if (!detail::is_digit(c)) return 0;
    whole = 10 * whole + (c - '0');
    divisor *= 10;
  }
  return whole / std::max(divisor, 1.0) * kMillimetresPerInch;
}

}  // namespace

Paper parse_paper(std::string_view name) {
  const std::string plain = detail::lowered(detail::trim(name));
  if (plain == "a4") return {};
  if (plain == "letter") return parse_paper("8.5x11");
  for (const std::string_view times : {"x", "×"}) {
    const std::size_t at = plain.find(times);
    if (at == std::string::npos) continue;
    const Paper paper{millimetres_in(plain.substr(0, at)),
                      millimetres_in(plain.substr(at + times.size()))};
    if (is_usable(paper)) return paper;
  }
  throw bad_paper(name);
}

namespace page {

Frame::Frame(const Style& style) : is_bound(style.book) {
  const Paper paper = style.paper.value_or(Paper());
  if (!is_usable(paper)) throw bad_paper("that");
  paper_width = static_cast<Length>(detail::rounded(paper.width * mm(1)));
  paper_height = static_cast<Length>(detail::rounded(paper.height * mm(1)));
  // Printers ask for three quarters of an inch at the spine of a thick book.
  const Length outer = std::min(mm(15), std::min(paper_width, paper_height) / 12);
  inner = is_bound ? std::max(mm(19.1), outer + mm(6)) : outer;
  top = outer;
  width = paper_width - inner - outer;
  height = paper_height - top - outer - (is_bound ? mm(6) : 0);
}

Drawing Frame::page(Drawing content, std::size_t number) const {
  const bool is_left = is_bound && number % 2 == 0;
  if (is_bound && number > 1) {
    const Type type{"folio", pt(9), is_left ? Align::left : Align::right};
    content.add(paragraph({{std::to_string(number)}}, width, type), 0, height + mm(3));
  }
  Drawing whole{paper_width, paper_height};
  whole.add(std::move(content), is_left ? paper_width - inner - width : inner, top);
  return whole;
}

Drawing heading(const std::string& text, Drawing beside, const Frame& frame) {
  const Length width = frame.width - beside.width - mm(5);
  const Run run{text, Face::bold};
  const Length size = std::max(pt(13), size_to_fit(run, width, frame.is_bound ? pt(16) : pt(21)));
  Drawing title = paragraph({run}, width, {"heading", size});
  const Length height = std::max(title.height, beside.height + mm(0.7));
  const Length title_top = height - title.height;
  const Length x = frame.width - beside.width;
  const Length y = height - mm(0.7) - beside.height;
  Drawing head{frame.width};
  head.add(std::move(title), 0, title_top);
  head.add(std::move(beside), x, y);
  head.shapes.push_back({Shape::Form::rule, Pen::thick, 0, height + mm(1), frame.width});
  head.height = height + mm(5);
  return head;
}

Drawing heading_of_part(const std::string& text, const Sheet& sheet, const Frame& frame) {
  const Length taken = std::min(width_of({text, Face::bold}, pt(21)), frame.width * 6 / 10);
  const Type small{"running-title", pt(9), Align::right};
  return heading(text, paragraph({{sheet.title}}, frame.width - taken - mm(5), small), frame);
}

Length room_below(const Drawing& head, const Frame& frame) {
  constexpr Length kLeastRoom = mm(32);
  if (frame.height - head.height < kLeastRoom)
    throw Error(Message{"too-long"} + "the title is too long for this paper. Shorten it.");
  return frame.height - head.height;
}

void add_headed(Pages& pages, const Drawing& head, Pages bodies) {
  for (Drawing& body : bodies) pages.emplace_back(head).add_below(std::move(body));
}

}  // namespace page
}  // namespace wordladder
