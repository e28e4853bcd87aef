#include <gmock/gmock.h>

#include <algorithm>

#include "api/json.hpp"
#include "support/data.hpp"
#include "support/program.hpp"

namespace reckon::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// Runs a script beside a server on a free loopback port, which is installed with a tiny page.
Outcome with_server(const std::string& script) {
  const ScratchFolder prefix;
  prefix.write("share/reckon/index.html", "<title>Reckon</title>");
  prefix.write("share/reckon/assets/engine-1234.wasm", "engine");
  prefix.write("private.txt", "not part of the page");
  std::filesystem::create_directory(prefix.path() / "bin");
  std::filesystem::copy(program_path(), prefix.path() / "bin");
  return run_shell(R"sh(
    coproc { exec "$XDG_STATE_HOME/bin/reckon" serve --port 0; }
    server=$COPROC_PID
    trap 'kill "$server" 2>&-' EXIT
    read -r announcement <&"${COPROC[0]}"
    address=${announcement##* } port=${announcement//*:/} port=${port%/}
    get() { curl --silent --noproxy '*' --max-time 60 --write-out ' %{http_code}\n' "$address$1" "${@:2}"; }
    post() { get "$1" --data-binary "${@:2}"; }
    check() { post api/v1/plate.check '{"plate": "1372", "equation": "1=3!-7+2"}' "$@"; }
  )sh" + script,
                   "", &prefix);
}

auto reply_with(const std::string& text, int status) {
  return AllOf(HasSubstr(text), testing::EndsWith(" " + std::to_string(status)));
}

TEST(Serve, AnswersMethodsAndTheOriginalRoutes) {
  const Outcome outcome = with_server(R"sh(
    check
    check -H 'Connection: close'
    check --http1.0
    check -H 'Expect: 100-continue' -H 'Transfer-Encoding: chunked'
    post api/solve-24 '{"numbers": [1, 2, 3, 4]}'
    post api/random-game '')sh");
  const auto correct = reply_with(R"("verdict":"correct")", 200);
  EXPECT_THAT(outcome.lines(), ElementsAre(correct, correct, correct, correct, reply_with(R"("lhs")", 200),
                                           reply_with(R"("actualSolvability":"SOLVABLE")", 200)));
}

TEST(Serve, RefusesBadRequestsWithAReason) {
  const Outcome outcome = with_server(R"sh(
    post api/v1/plate.check '{'
    post api/v1/plate.solve '{"plate": "12"}'
    post api/solve-24 '{}'
    post api/v1/chess '{}'
    get api/v1/plate.check
    get ../../private.txt --path-as-is
    head -c 1000000 /dev/zero | post api/v1/plate.check @-
    head -c 1000000 /dev/zero | post api/v1/plate.check @- -H 'Transfer-Encoding: chunked'
    get '' -H "Padding: $(printf '%020000d' 0)"
    get '' --request-target 'two words'
    check)sh");
  EXPECT_THAT(
      outcome.lines(),
      testing::ElementsAreArray(
          {reply_with("not valid JSON", 400), reply_with("bad_input", 400), reply_with("numbers", 400),
           reply_with("no method", 404), reply_with("takes POST", 405), reply_with("nothing at", 404),
           reply_with("64 KiB", 413), reply_with("64 KiB", 413), reply_with("16 KiB", 431),
           reply_with("not valid HTTP", 400), reply_with("correct", 200)}));
}

TEST(Serve, ServesThePageUnderAStrictPolicy) {
  EXPECT_THAT(
      with_server("get '?from=link' --include --compressed").out,
      AllOf(HasSubstr("Content-Security-Policy: default-src 'self';"), HasSubstr("Cache-Control: no-cache"),
            HasSubstr("Content-Encoding: gzip"), HasSubstr("<title>Reckon</title> 200")));
  EXPECT_THAT(with_server("get assets/engine-1234.wasm --head").out,
              AllOf(HasSubstr("application/wasm"), HasSubstr("immutable"), HasSubstr("Content-Length: 6"),
                    Not(HasSubstr("engine"))));
  EXPECT_EQ(
      with_server(R"sh(get '' -H "If-None-Match: $(get '' --head | sed -n 's/\r//; s/^ETag: //p')")sh").out,
      " 304\n");
}

TEST(ServeSlow, DescribesEveryRoute) {
  const auto description = api::Json::parse(with_server("get api/v1/openapi.json --write-out ''").out);
  const auto& check = description.at("paths").at("/api/v1/plate.check").at("post");
  EXPECT_EQ(check.at("/requestBody/content/application~1json/schema/required"_json_pointer),
            api::Json::array({"plate", "equation"}));
  EXPECT_TRUE(description.at("paths").contains("/api/solve-24"));
}

bool fits(const api::Json& value, const api::Json& schema) {
  const auto all_fit = [&](const api::Json& item) { return fits(item, schema["items"]); };
  const auto fits_it = [&](const api::Json& choice) { return fits(value, choice); };
  if (schema.contains("anyOf")) return std::any_of(schema["anyOf"].begin(), schema["anyOf"].end(), fits_it);
  if (schema["type"] == "array") return value.is_array() && std::all_of(value.begin(), value.end(), all_fit);
  return schema["type"] == "integer" ? value.is_number_integer() : schema["type"] == value.type_name();
}

void expect_described(const api::Json& result, const api::Json& schema, const std::string& route) {
  for (const auto& field : result.items()) {
    const api::Json& described = schema.at("properties");
    EXPECT_TRUE(described.contains(field.key()) && fits(field.value(), described[field.key()]))
        << route << " " << field.key();
  }
  for (const std::string name : schema.at("required"))
    EXPECT_TRUE(result.contains(name)) << route << " " << name;
}

TEST(ServeSlow, ResultsAreAsDescribed) {
  const auto paths = api::Json::parse(with_server("get api/v1/openapi.json --write-out ''").out).at("paths");
  const auto success = "/post/responses/200/content/application~1json"_json_pointer;
  for (const auto& path : paths.items()) {
    if (path.value()["post"]["tags"][0] == "page") continue;
    expect_described(path.value()[success]["example"], path.value()[success]["schema"], path.key());
  }
  const auto requests = data_path("promises/methods.jsonl");
  const auto replies = run_reckon({"batch"}, read_text(requests)).lines();
  std::size_t line = 0;
  for (const std::string& request : read_lines(requests)) {
    const std::string route = "/api/v1/" + api::Json::parse(request).at("method").get<std::string>();
    const auto reply = api::Json::parse(replies.at(line++));
    if (reply.contains("result"))
      expect_described(reply["result"], paths.at(route)[success]["schema"], route);
  }
}

TEST(Serve, IdleAndHalfSentConnectionsHoldNothingUp) {
  const Outcome outcome = with_server(R"sh(
    for _ in {1..500}; do exec {idle}<>"/dev/tcp/127.0.0.1/$port"; done
    printf 'POST /api/v1/plate.check HTTP/1.1\r\nContent-Length: 99\r\n\r\n{' >&"$idle"
    check --max-time 20)sh");
  EXPECT_THAT(outcome.lines(), ElementsAre(reply_with("correct", 200)));
}

TEST(ServeSlow, AHeavySolveHoldsNothingUpAndOutlivesSigterm) {
  const Outcome outcome = with_server(R"sh(
    body='{"numbers":[2,3,5,7,11,13,17],"fractions":true,"operators":["add","subtract","multiply","divide","power"]}'
    exec {heavy}<>"/dev/tcp/127.0.0.1/$port"
    printf 'POST /api/v1/target.solve HTTP/1.1\r\nContent-Length: %d\r\n\r\n%s' "${#body}" "$body" >&"$heavy"
    check
    read -r -t 0 <&"$heavy" || echo "still solving"
    kill -TERM "$server"
    grep --only-matching --max-count 1 '^HTTP/1.1' <&"$heavy"
    exec {heavy}>&-
    wait "$server"; echo "exit $?")sh");
  EXPECT_THAT(outcome.lines(),
              ElementsAre(reply_with("correct", 200), "still solving", "HTTP/1.1", "exit 0"));
}

TEST(Serve, ExplainsABusyPort) {
  const Outcome outcome = with_server(R"(reckon serve --port "$port")");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("is already in use"));
}

}  // namespace
}  // namespace reckon::test
