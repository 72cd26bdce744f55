// The three functions of the module. ../src/engine.ts is the other side.
//
// The package pushes a call's name and its request onto a stack, and reads the result as JSON. No
// exception may leave the module, since that would not unwind the module's own stack.
#include <emscripten.h>

#include "calls.hpp"

namespace wordladder::js {
namespace {

// engine.ts has the same list.
enum class Kind { null, flag, number, bigint, text, bytes, array, object };

std::vector<Json>& pushed() {
  static std::vector<Json> values;
  return values;
}

// An array takes the last `size` values off the stack. An object takes a name and a value for each.
Json gathered(Kind kind, std::size_t size) {
  const std::size_t first = pushed().size() - (kind == Kind::array ? size : 2 * size);
  Json all(kind == Kind::array ? Json::value_t::array : Json::value_t::object);
  for (std::size_t i = first; i < pushed().size(); ++i) {
    if (kind == Kind::array) {
      all.push_back(std::move(pushed()[i]));
    } else {
      Json& member = all[pushed()[i].get_ref<const std::string&>()];
      member = std::move(pushed()[++i]);
    }
  }
  while (pushed().size() > first) pushed().pop_back();
  return all;
}

void* push_value(Kind kind, double number) {
  const auto push = [](Json value) -> Json& { return pushed().emplace_back(std::move(value)); };
  if (kind == Kind::number) return &push(number);
  const auto size = static_cast<std::size_t>(number);
  switch (kind) {
    case Kind::flag:
      return &push(size != 0);
    case Kind::bigint:
      return push(std::uint64_t{0}).get_ptr<std::uint64_t*>();
    case Kind::text:
      return push(std::string(size, '\0')).get_ptr<std::string*>()->data();
    case Kind::bytes: {
      Json& bytes = push(Json::binary(std::vector<std::uint8_t>(size)));
      return size == 0 ? static_cast<void*>(&bytes) : bytes.get_binary().data();
    }
    case Kind::array:
    case Kind::object:
      return &push(gathered(kind, size));
    default:
      return &push(nullptr);
  }
}

std::string failure(const Message& message) {
  return "{\"failure\":" + api::to_json(message) + "}";
}

std::string result_of(const std::string& name, const Call& call) {
  try {
    if (DirectCall* direct = direct_call(name)) {
      api::JsonWriter json;
      direct(call, json);
      return json.take();
    }
    const api::Context no_words;
    return api::answer(name, call.request, call.held != nullptr ? call.words().context : no_words);
  } catch (const NotLoaded& missing) {
    return failure({"not-loaded", missing.what(), 0, {missing.what(), " has not been loaded."}});
  } catch (const std::bad_alloc&) {
    return {};
  } catch (const Error& error) {
    return failure(error.message());
  } catch (const std::exception& error) {
    return failure(Message{} + error.what());
  }
}

}  // namespace

extern "C" {

// `number` is the value of a flag or a number, or else a size. Returns where the package is to
// write text, bytes or a bigint; or null, with the stack emptied, if memory has run out.
EMSCRIPTEN_KEEPALIVE void* push(Kind kind, double number) {
  try {
    return push_value(kind, number);
  } catch (const std::exception&) {
    pushed().clear();
    return nullptr;
  }
}

// Returns the result or {"failure": message}, which lasts until the next call; or null if memory
// has run out.
EMSCRIPTEN_KEEPALIVE const char* call(const std::any* held) {
  static std::string result;
  result = result_of(pushed()[0].get_ref<const std::string&>(), {held, pushed()[1]});
  pushed().clear();
  return result.empty() ? nullptr : result.c_str();
}

EMSCRIPTEN_KEEPALIVE void release(const std::any* held) { delete held; }
}

}  // namespace wordladder::js
