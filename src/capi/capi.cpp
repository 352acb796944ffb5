// The C functions, on the public Solver. No exception gets past them.
#include <map>
#include <mutex>

#include "puzzlesolve/puzzlesolve.h"
#include "puzzlesolve/solver.hpp"

// NOLINTBEGIN(readability-identifier-naming): the names are C's.
struct puzzlesolve_solver {
  puzzlesolve::Solver solver;
};

struct puzzlesolve_query {
  puzzlesolve::Query query;
  std::atomic<bool> cancelled = false;
  /// By what could not be set. A board, a goal or an option that is then set rightly is mended.
  /// What has no name or place to be set again under is forgiven once a solve has told of it.
  std::map<std::string, std::exception_ptr> failures;
  std::mutex progress_mutex;
};

struct puzzlesolve_answer {
  puzzlesolve::Answer answer;
  std::optional<puzzlesolve_status> error = std::nullopt;
  std::map<std::string, std::string> texts = {};
  std::vector<std::string> boards = {};
};
// NOLINTEND(readability-identifier-naming)

namespace {

/// It is null if it throws.
template <class Make>
auto or_null(Make&& make) noexcept -> decltype(make()) {
  try {
    return make();
  } catch (...) {
    return nullptr;
  }
}

constexpr const char* unnamed = "";

template <class Change>
void change_query(puzzlesolve_query* query, const char* what, Change&& change) noexcept {
  if (query == nullptr) return;
  try {
    // The entry comes first, so that the failure itself needs no memory.
    const auto [entry, is_new] = query->failures.try_emplace(what);
    try {
      change(query->query);
      if (is_new || entry->first != unnamed) query->failures.erase(entry);
    } catch (...) {
      entry->second = std::current_exception();
    }
  } catch (const std::bad_alloc&) {
    query->query.puzzle.clear();
  }
}

const char* required(const char* text) {
  if (text == nullptr) throw std::invalid_argument("a name, an operand or the moves are NULL");
  return text;
}

puzzlesolve::Grid grid_of(const int* tiles, int width, int height) {
  if (tiles == nullptr || width < 1 || height < 1 || std::int64_t{width} * height > 65'535)
    throw std::invalid_argument("a board needs from 1 to 65,535 tiles");
  return {width, {tiles, tiles + width * height}};
}

/// It returns the answer that tells of the failure, if there is one.
template <class Work>
std::optional<puzzlesolve_answer> attempt(puzzlesolve_solver* solver, puzzlesolve_query* query,
                                          Work&& work) {
  std::optional<puzzlesolve_answer> failed;
  try {
    if (solver == nullptr || query == nullptr)
      throw std::invalid_argument("the solver or the query is NULL");
    if (!query->failures.empty()) {
      const std::exception_ptr first = query->failures.begin()->second;
      query->failures.erase(unnamed);
      std::rethrow_exception(first);
    }
    work();
  } catch (const std::exception& error) {
    const bool is_input = dynamic_cast<const std::invalid_argument*>(&error) != nullptr;
    failed = {{}, is_input ? PUZZLESOLVE_BAD_INPUT : PUZZLESOLVE_FAILED};
    if (dynamic_cast<const puzzlesolve::OutOfReach*>(&error) != nullptr)
      failed->error = query->cancelled ? PUZZLESOLVE_CANCELLED : PUZZLESOLVE_LIMIT;
    failed->answer.reason = error.what();
  }
  if (query != nullptr) query->cancelled = false;
  return failed;
}

/// `fill(answer)` does the work.
template <class Fill>
puzzlesolve_answer* new_answer(puzzlesolve_solver* solver, puzzlesolve_query* query, Fill&& fill) {
  return or_null([&] {
    puzzlesolve_answer found;
    auto failed = attempt(solver, query, [&] { fill(found); });
    return new puzzlesolve_answer(std::move(failed ? *failed : found));
  });
}

}  // namespace

puzzlesolve_solver* puzzlesolve_solver_new(unsigned threads, uint64_t bytes,
                                           const char* cache_folder) {
  return or_null([&] {
    puzzlesolve::Solver::Settings settings{threads, bytes};
    if (cache_folder != nullptr) settings.cache_folder = cache_folder;
    return new puzzlesolve_solver{puzzlesolve::Solver(settings)};
  });
}

void puzzlesolve_solver_free(puzzlesolve_solver* solver) { delete solver; }

puzzlesolve_query* puzzlesolve_query_new(const char* puzzle) {
  puzzlesolve_query* const query = or_null([] { return new puzzlesolve_query; });
  change_query(query, "the puzzle", [&](puzzlesolve::Query& changed) {
    changed.cancel = &query->cancelled;
    changed.puzzle = required(puzzle);
  });
  return query;
}

void puzzlesolve_query_free(puzzlesolve_query* query) { delete query; }

void puzzlesolve_query_board(puzzlesolve_query* query, const int* tiles, int width, int height) {
  change_query(query, "the board",
               [&](puzzlesolve::Query& changed) { changed.board = grid_of(tiles, width, height); });
}

void puzzlesolve_query_goal(puzzlesolve_query* query, const int* tiles, int width, int height) {
  change_query(query, "the goal",
               [&](puzzlesolve::Query& changed) { changed.goal = grid_of(tiles, width, height); });
}

void puzzlesolve_query_operand(puzzlesolve_query* query, const char* text) {
  change_query(query, unnamed,
               [&](puzzlesolve::Query& changed) { changed.operands.emplace_back(required(text)); });
}

void puzzlesolve_query_option(puzzlesolve_query* query, const char* name, const char* value) {
  change_query(query, name != nullptr ? name : unnamed, [&](puzzlesolve::Query& changed) {
    std::erase_if(changed.options,
                  [wanted = required(name)](const auto& option) { return option.first == wanted; });
    if (value != nullptr) changed.options.emplace_back(name, value);
  });
}

void puzzlesolve_query_progress(puzzlesolve_query* query, puzzlesolve_progress callback,
                                void* context) {
  change_query(query, "the callback", [&](puzzlesolve::Query& changed) {
    changed.on_progress = nullptr;
    if (callback == nullptr) return;
    changed.on_progress = [=](const puzzlesolve::Progress& progress) {
      const std::unique_lock alone(query->progress_mutex, std::try_to_lock);
      if (alone && callback(context, std::string(progress.activity).c_str(),
                            progress.bound.value_or(-1), progress.nodes) != 0)
        query->cancelled = true;
    };
  });
}

void puzzlesolve_query_cancel(puzzlesolve_query* query) {
  if (query != nullptr) query->cancelled = true;
}

puzzlesolve_answer* puzzlesolve_solve(puzzlesolve_solver* solver, puzzlesolve_query* query) {
  return new_answer(solver, query, [&](puzzlesolve_answer& found) {
    found.answer = solver->solver.solve(query->query);
  });
}

puzzlesolve_answer* puzzlesolve_verify(puzzlesolve_solver* solver, puzzlesolve_query* query,
                                       const char* moves) {
  return new_answer(solver, query, [&](puzzlesolve_answer& found) {
    puzzlesolve::Query with_moves = query->query;
    with_moves.options.emplace_back("moves", required(moves));
    const puzzlesolve::Verdict verdict = solver->solver.verify(with_moves);
    found.answer.status =
        verdict.solves ? puzzlesolve::Status::solved : puzzlesolve::Status::unsolvable;
    found.answer.reason = verdict.words;
    found.answer.cost = verdict.cost;
    found.answer.lower_bound = verdict.optimum.value_or(0);
    found.answer.optimal = verdict.solves && verdict.optimum == verdict.cost;
    found.texts["json"] = verdict.json;
    if (!verdict.html.empty()) found.texts["html"] = verdict.html;
  });
}

puzzlesolve_answer* puzzlesolve_generate(puzzlesolve_solver* solver, puzzlesolve_query* query) {
  return new_answer(solver, query, [&](puzzlesolve_answer& found) {
    found.boards = solver->solver.generate(query->query);
    found.answer.status = puzzlesolve::Status::solved;
    std::string& lines = found.texts["boards"];
    for (const std::string& board : found.boards) lines += board + '\n';
  });
}

void puzzlesolve_solve_each(puzzlesolve_solver* solver, puzzlesolve_query* query,
                            puzzlesolve_visitor visit, void* context) {
  if (visit == nullptr) return;
  try {
    bool goes_on = true;
    auto failed = attempt(solver, query, [&] {
      solver->solver.solve_each(query->query, [&](puzzlesolve::Answer answer) {
        puzzlesolve_answer found{std::move(answer)};
        goes_on = goes_on && visit(context, &found) == 0;
        if (!goes_on) query->cancelled = true;
      });
    });
    if (failed) visit(context, &*failed);
  } catch (...) {
    visit(context, nullptr);
  }
}

void puzzlesolve_answer_free(puzzlesolve_answer* answer) { delete answer; }

puzzlesolve_status puzzlesolve_answer_status(const puzzlesolve_answer* answer) {
  if (answer == nullptr) return PUZZLESOLVE_FAILED;
  if (answer->error) return *answer->error;
  if (answer->answer.status != puzzlesolve::Status::limit)
    return answer->answer.solved() ? PUZZLESOLVE_SOLVED : PUZZLESOLVE_UNSOLVABLE;
  return answer->answer.stop == puzzlesolve::Stop::cancelled ? PUZZLESOLVE_CANCELLED
                                                             : PUZZLESOLVE_LIMIT;
}

const char* puzzlesolve_answer_message(const puzzlesolve_answer* answer) {
  return answer == nullptr ? "out of memory" : answer->answer.reason.c_str();
}

size_t puzzlesolve_answer_length(const puzzlesolve_answer* answer) {
  return answer == nullptr ? 0 : answer->answer.moves.size();
}

const char* puzzlesolve_answer_move(const puzzlesolve_answer* answer, size_t index) {
  return index < puzzlesolve_answer_length(answer) ? answer->answer.moves[index].c_str() : nullptr;
}

const char* puzzlesolve_answer_board(const puzzlesolve_answer* answer, size_t index) {
  return answer != nullptr && index < answer->boards.size() ? answer->boards[index].c_str()
                                                            : nullptr;
}

int puzzlesolve_answer_optimal(const puzzlesolve_answer* answer) {
  return answer != nullptr && answer->answer.optimal ? 1 : 0;
}

int64_t puzzlesolve_answer_cost(const puzzlesolve_answer* answer) {
  return answer == nullptr ? 0 : answer->answer.cost;
}

int64_t puzzlesolve_answer_lower_bound(const puzzlesolve_answer* answer) {
  return answer == nullptr ? 0 : answer->answer.lower_bound;
}

const char* puzzlesolve_answer_text(puzzlesolve_answer* answer, const char* format) {
  if (answer == nullptr || answer->error) return nullptr;
  return or_null([&] {
    const std::string name = required(format);
    if (answer->texts.contains(name)) return answer->texts[name].c_str();
    std::string text = name == "notes" ? "" : answer->answer.text(name);
    for (const std::string& note : answer->answer.notes) text += name == "notes" ? note + "\n" : "";
    return answer->texts.try_emplace(name, std::move(text)).first->second.c_str();
  });
}
