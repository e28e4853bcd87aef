// The solver of any digits beside the plain search over runs of digits.
//
//   digits_bench [BASELINE]
//
// BASELINE is run as `BASELINE equation sfp` and `BASELINE hectoc`. Without it, Reckon is timed alone.

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "core/text.hpp"
#include "digits/presets.hpp"
#include "digits/solve.hpp"
#include "programs.hpp"

namespace {

namespace fs = std::filesystem;
using namespace reckon;
using namespace reckon::bench;
using namespace reckon::digits;

void report(std::string_view work, const std::string& figures) {
  fmt::print("{:<40}{}\n", work, figures);
  std::fflush(stdout);
}

/// Times each puzzle once, from nothing.
class Times {
 public:
  template <class Work>
  void add(std::string name, Work work) {
    seconds_.emplace_back(least_seconds(1, work), std::move(name));
  }

  std::string summary() {
    std::sort(seconds_.begin(), seconds_.end());
    return fmt::format("median {:.2f} ms, worst {:.1f} ms ({}), {} MB so far",
                       seconds_[seconds_.size() / 2].first * 1e3, seconds_.back().first * 1e3,
                       seconds_.back().second, peak_megabytes());
  }

 private:
  std::vector<std::pair<double, std::string>> seconds_;
};

void time_dates() {
  Times times;
  for (int day = day_number({2000, 1, 1}); day < day_number({2100, 1, 1}); ++day) {
    for (const DateOrder order : {DateOrder::dmy, DateOrder::mdy, DateOrder::ymd}) {
      const std::string date = written(date_of_day(day), order);
      times.add(date, [&] {
        if (!solve({parse_digits(date)}).shortest) throw std::runtime_error("No answer for " + date);
      });
    }
  }
  report("Each date of 2000-2099, in three orders", times.summary());
}

void time_years() {
  const Preset& game = find_preset("year");
  Times times;
  for (int year = 2000; year < 2100; ++year) {
    const Puzzle puzzle{.digits = std::to_string(year), .rules = game.rules};
    times.add(puzzle.digits, [&] { answers_in_order(puzzle, *game.targets, solve(puzzle, *game.targets)); });
  }
  report("Each year's 100 targets, 2000-2099", times.summary());
}

void compare_equations(const std::string& baseline, const fs::path& folder) {
  constexpr int count = 20;
  std::vector<Puzzle> puzzles;
  std::ofstream questions(folder / "questions");
  for (Random random(1372); puzzles.size() < count;) {
    puzzles.push_back({.digits = fmt::format("{:06}", random.between(0, 999'999)),
                       .rules = {.tools = plate::parse_switches("sqrt,factorial,power").switched_on()}});
    questions << puzzles.back().digits << '\n';
  }
  questions.close();
  std::vector<int> operations;
  const double ours = least_seconds(1, [&] {
    for (const Puzzle& puzzle : puzzles)
      operations.push_back(solve(puzzle).shortest.value().measure.operations);
  });
  std::string figures = fmt::format("{:.2f} ms each", ours * 1e3 / count);
  if (!baseline.empty()) {
    const Timing plain = run({{baseline, "equation", "sfp"}, folder / "answers", folder / "questions"});
    std::ifstream answers(folder / "answers");
    for (const int fewest : operations) {
      std::string digits;
      std::string theirs;
      if (!(answers >> digits >> theirs) || fewest > parse_integer(theirs).value_or(fewest)) {
        throw std::runtime_error("Longer than the baseline's: " + digits);
      }
    }
    figures += fmt::format("; baseline {:.0f} ms: {:.0f} times as fast", plain.processor * 1e3 / count,
                           plain.processor / ours);
  }
  report("Six-digit equations with √ ! ^", figures);
}

void require_no_more_gaps(const fs::path& census, const fs::path& unsolved) {
  std::set<std::string> theirs;
  std::ifstream listed(unsolved);
  for (std::string digits; listed >> digits;) theirs.insert(digits);
  std::ifstream ours(census);
  std::size_t rows = 0;
  for (std::string row; std::getline(ours, row); ++rows) {
    if (row.ends_with(',') && !theirs.contains(row.substr(0, row.size() - 1)))
      throw std::runtime_error("Unsolved: " + row);
  }
  if (rows != 1 + count_strings(find_preset("hectoc").shape)) throw std::runtime_error("Rows are missing.");
}

void compare_hectoc_census(const std::string& baseline, const fs::path& folder) {
  const Timing ours = best_of(
      2, {{built_reckon(), "digits", "census", "--preset", "hectoc", "--threads", "1"}, folder / "census"});
  std::string figures = fmt::format("{:.2f} s, {} MB", ours.processor, ours.megabytes);
  if (!baseline.empty()) {
    const Timing plain = run({{baseline, "hectoc"}, folder / "unsolved"});
    require_no_more_gaps(folder / "census", folder / "unsolved");
    figures += fmt::format("; baseline {:.1f} s, {} MB: {:.1f} times as fast", plain.processor,
                           plain.megabytes, plain.processor / ours.processor);
  }
  report("The Hectoc census", figures);
}

}  // namespace

int main(int count, char** arguments) {
  if (count > 2) {
    fmt::print(stderr, "Usage: digits_bench [BASELINE]\n");
    return 2;
  }
  const std::string baseline = count == 2 ? arguments[1] : "";
  return in_scratch_folder([&](const fs::path& folder) {
    compare_equations(baseline, folder);
    compare_hectoc_census(baseline, folder);
    time_dates();
    time_years();
  });
}
