#include "api/options.hpp"

#include "base/strings.hpp"

namespace wordladder::api {
namespace {

using detail::pieces;
using IsGiven = std::function<bool(std::string_view, std::string_view)>;

constexpr std::size_t kNowhere = std::string_view::npos;

// Where `name` is among `names`, which stand between spaces or plus signs.
std::size_t place_among(std::string_view name, std::string_view names) {
  const auto is_gap = [&](std::size_t at) {
    return at >= names.size() || names[at] == ' ' || names[at] == '+';
  };
  for (std::size_t at = names.find(name); at < names.size(); at = names.find(name, at + 1)) {
    if ((at == 0 || is_gap(at - 1)) && is_gap(at + name.size())) return at;
  }
  return kNowhere;
}

bool is_among(std::string_view name, std::string_view names) {
  return place_among(name, names) != kNowhere;
}

// The place among `requests` of the first that uses the option. Every command starts by asking this
// of every row, so it makes one pass.
std::size_t first_use(const Option& option, std::string_view requests, Caller who) {
  const bool is_for_programs = option.caller == Caller::operand && who == Caller::program;
  if (option.caller != Caller::any && option.caller != who && !is_for_programs) return kNowhere;
  std::size_t first = kNowhere;
  for (std::string_view rest = option.requests; !rest.empty();) {
    const std::string_view own = rest.substr(0, rest.find(' '));
    first = std::min(first, place_among(own, requests));
    rest.remove_prefix(std::min(own.size() + 1, rest.size()));
  }
  return first;
}

// A term of a `Combination` is `name`, `name=value` or `name+name`.
bool holds(std::string_view term, const IsGiven& is_given) {
  if (const std::size_t plus = term.find('+'); plus != std::string_view::npos)
    return holds(term.substr(0, plus), is_given) && holds(term.substr(plus + 1), is_given);
  const std::size_t equals = std::min(term.find('='), term.size());
  return is_given(term.substr(0, equals), term.substr(std::min(equals + 1, term.size())));
}

Message worded(std::string_view term) {
  if (term == "from+to") return Message{} + "a given pair";
  if (const std::size_t plus = term.find('+'); plus != kNowhere)
    return worded(term.substr(0, plus)) + " beside " + worded(term.substr(plus + 1));
  const std::vector<std::string_view> parts = pieces(term, "=");
  return Message{} + Setting{std::string(parts[0]), std::string(parts.size() > 1 ? parts[1] : "")};
}

Error conflict(std::string_view term, std::string_view other) {
  return Error(Message{"conflicting-options"} + worded(term) + " and " + worded(other) +
               " do not go together.");
}

void require_one(std::string_view subject, std::string_view needed, std::string_view requests,
                 Caller caller, const IsGiven& is_given) {
  std::vector<std::string_view> offered = pieces(needed, " ");
  for (const std::string_view term : offered) {
    if (holds(term, is_given)) return;
  }
  const std::vector<const Option*> options = options_of(requests, caller);
  std::erase_if(offered, [&](std::string_view term) {
    const auto is_named = [&](const Option* each) { return each->name == pieces(term, "=")[0]; };
    return std::none_of(options.begin(), options.end(), is_named);
  });
  if (offered.empty()) return;
  Message message = Message{"conflicting-options"} + worded(subject) + " goes with ";
  for (std::size_t i = 0; i < offered.size(); ++i)
    message = message + (i == 0 ? "" : i + 1 < offered.size() ? ", " : " or ") + worded(offered[i]);
  throw Error(message + ".");
}

void check(const Combination& rule, std::string_view subject, std::string_view requests,
           Caller caller, const IsGiven& is_given) {
  switch (rule.kind) {
    case Combination::needs:
      return require_one(subject, rule.others, requests, caller, is_given);
    case Combination::excludes:
      for (const std::string_view other : pieces(rule.others, " ")) {
        if (other != subject && holds(other, is_given)) throw conflict(subject, other);
      }
      return;
    case Combination::allows_only:
      for (const Option* other : options_of(requests, caller)) {
        const bool is_allowed = other->field.index() == 0 || is_among(other->name, subject) ||
                                is_among(other->name, rule.others);
        if (!is_allowed && is_given(other->name, "")) throw conflict(subject, other->name);
      }
  }
}

}  // namespace

std::vector<std::string_view> Option::choices() const {
  return pieces(type == Type::choice || type == Type::choices ? value : "", "|");
}

bool Option::offers(std::string_view choice) const {
  const std::vector<std::string_view> all = choices();
  return std::find(all.begin(), all.end(), choice) != all.end();
}

bool Option::is_used_by(std::string_view some_requests, Caller who) const {
  return first_use(*this, some_requests, who) != kNowhere;
}

std::vector<const Option*> options_of(std::string_view requests, Caller caller) {
  std::vector<std::pair<std::size_t, const Option*>> used;
  for (const Option& option : all_options()) {
    const std::size_t place = first_use(option, requests, caller);
    if (place != kNowhere) used.emplace_back(place, &option);
  }
  std::sort(used.begin(), used.end());
  std::vector<const Option*> options;
  options.reserve(used.size());
  for (const auto& use : used) {
    const auto is_namesake = [&](const Option* other) { return other->name == use.second->name; };
    if (std::none_of(options.begin(), options.end(), is_namesake)) options.push_back(use.second);
  }
  return options;
}

void check_combinations(std::string_view requests, Caller caller, const IsGiven& is_given) {
  for (const Combination& rule : all_combinations()) {
    if (!is_among(rule.request, requests)) continue;
    detail::for_each_piece(rule.subjects, " ", [&](std::string_view subject) {
      if (holds(subject, is_given)) check(rule, subject, requests, caller, is_given);
    });
  }
}

void check_bounds(const Option& option, std::optional<std::uint64_t> number,
                  std::string_view shown) {
  if (number && *number >= option.least && *number <= option.most) return;
  throw Error(Message{"bad-option"} + Setting{std::string(option.name)} +
              " needs a whole number from " + std::to_string(option.least) +
              (option.most == UINT64_MAX ? " up" : " to " + std::to_string(option.most)) +
              (option.type == Type::range ? ", or a range such as 4-6" : "") + ", not " +
              in_quotes(shown) + ".");
}

void check_bounds(const Option& option, Range range) {
  for (const int end : {range.least, range.most})
    check_bounds(option, static_cast<std::uint64_t>(end), std::to_string(end));
  if (range.least <= range.most) return;
  throw Error(Message{"bad-option"} + "a range for " + Setting{std::string(option.name)} +
              " has its smaller number first.");
}

}  // namespace wordladder::api
