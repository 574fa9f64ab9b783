#pragma once

#include <cstdlib>
#include <nlohmann/json.hpp>
#include <tuple>

#include "web/wire/shapes.h"

/// Shapes as JSON, and the answering of a request from a table of calls.
namespace ringlab::wire {

using Json = nlohmann::json;

template <class T>
Json json_of(const T& value) {
  if constexpr (kIs<T, std::optional>) {
    return value.has_value() ? json_of(*value) : Json();
  } else if constexpr (kIs<T, std::variant>) {
    return std::visit([](const auto& kind) { return json_of(kind); }, value);
  } else if constexpr (kIs<T, std::vector>) {
    Json items = Json::array();
    for (const auto& item : value) items.push_back(json_of(item));
    return items;
  } else {
    return Json(value);
  }
}

// nlohmann's library finds `to_json` and `from_json` by their names, and knows the standard containers itself.

template <Name TypeName, class... Fields>
void to_json(Json& json, const Object<TypeName, Fields...>& object) {
  json = Json::object();
  const auto add = [&](std::string_view name, Json value) {
    if (!value.is_null()) json[name] = std::move(value);
  };
  (add(Fields::kName, json_of(static_cast<const Fields&>(object).value)), ...);
}

template <class A, class B>
void to_json(Json& json, const Both<A, B>& parts) {
  json = json_of(parts.first);
  Json second = json_of(parts.second);
  json.get_ref<Json::object_t&>().merge(second.get_ref<Json::object_t&>());
}

template <const auto& Names>
void to_json(Json& json, const Among<Names>& among) {
  json = Names[among.index];
}

/// The page is compiled against these types, so a request that does not fit them is a bug, and stops the module.
template <Name TypeName, class... Fields>
void from_json(const Json& json, Object<TypeName, Fields...>& object) {
  (json.at(Fields::kName).get_to(static_cast<Fields&>(object).value), ...);
}

template <const auto& Names>
void from_json(const Json& json, Among<Names>& among) {
  const auto found = std::ranges::find(Names, json.get_ref<const std::string&>());
  if (found == std::end(Names)) std::abort();
  among = Among<Names>(found - std::begin(Names));
}

template <class T>
Json reply_of(const T& outcome) {
  if constexpr (std::is_same_v<T, std::vector<Error>>) {
    return outcome.empty() ? reply_of(nullptr) : Json(object("problems"_f = each(outcome, problem)));
  } else if constexpr (std::is_same_v<T, Result<>>) {
    return outcome ? reply_of(nullptr) : reply_of(std::vector{outcome.error()});
  } else if constexpr (kIs<T, std::expected>) {
    return outcome ? reply_of(*outcome) : reply_of(std::vector{outcome.error()});
  } else {
    Json reply;
    reply["value"] = json_of(outcome);
    return reply;
  }
}

template <class Outcome, class Context, class... Parameters>
Json call_with(Outcome (*call)(Context&, Parameters...), Context& context, const Json& arguments) {
  const auto values = arguments.get<std::tuple<std::decay_t<Parameters>...>>();
  return reply_of(std::apply([&](const auto&... value) { return call(context, value...); }, values));
}

/// `calls` is an object of functions, each of which takes `context` and then its arguments. `request` is
/// `[VERB, [ARGUMENT…]]`. The reply is `{"value": …}`, or `{"problems": […]}` if the call gave errors.
template <Name TypeName, class... Calls, class Context>
std::string answer(const Object<TypeName, Calls...>& calls, Context& context, std::string_view request) {
  const Json parts = Json::parse(request);
  const std::string& verb = parts.at(0).get_ref<const std::string&>();
  Json reply;
  const auto answers = [&](std::string_view name, auto call) {
    if (name == verb) reply = call_with(call, context, parts.at(1));
    return name == verb;
  };
  if (!(answers(Calls::kName, +static_cast<const Calls&>(calls).value) || ...))
    reply = reply_of(std::vector<Error>{{"there is no call " + verb}});
  // Whatever bytes a name or a key holds, the page gets well-formed text.
  return reply.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace ringlab::wire
