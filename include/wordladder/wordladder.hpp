// The whole public interface.
#pragma once

#include <string_view>

#include "wordladder/advice.hpp"
#include "wordladder/analysis.hpp"
#include "wordladder/arrays.hpp"
#include "wordladder/dictionary.hpp"
#include "wordladder/error.hpp"
#include "wordladder/game.hpp"
#include "wordladder/glossary.hpp"
#include "wordladder/judge.hpp"
#include "wordladder/language.hpp"
#include "wordladder/pairs.hpp"
#include "wordladder/problem.hpp"
#include "wordladder/puzzle.hpp"
#include "wordladder/puzzle_request.hpp"
#include "wordladder/render.hpp"
#include "wordladder/solver.hpp"
#include "wordladder/word_lists.hpp"

namespace wordladder {

/// The library's version, such as "2.0.0".
std::string_view version();

}  // namespace wordladder
