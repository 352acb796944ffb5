#include "arguments/settings.hpp"

#include "common/encoding.hpp"
#include "common/errors.hpp"
#include "common/words.hpp"
#include "lloyd/text/layouts.hpp"
#include "puzzlesolve/detail/space_parts.hpp"

namespace puzzlesolve::cli {

Method read_tuning(const Arguments& arguments) {
  Method method;
  if (const auto prune = arguments.choice("prune")) method.prune = static_cast<Prune>(*prune);
  method.weight = arguments.real("weight", 1, detail::Weighting::max_weight).value_or(1);
  method.must_prove = arguments.has("optimal");
  method.improve_seconds = arguments.seconds("improve").value_or(0);
  method.beam_width = arguments.count("beam-width", 1, 100'000'000);
  method.tier = static_cast<Tier>(arguments.choice("tier").value_or(0));
  // The catalogue lists the kernels from the widest down.
  method.widest_kernel = static_cast<InstructionSet>(instruction_set_names.size() - 1 -
                                                     arguments.choice("kernel").value_or(0));
  return method;
}

Method read_method(const Arguments& arguments) {
  Method method = read_tuning(arguments);
  method.algorithm = static_cast<Algorithm>(arguments.choice("algo").value_or(0));
  if (const auto heuristic = arguments.choice("heuristic"))
    method.heuristic = static_cast<Estimator>(*heuristic);

  // A heuristic or a weight asks for an algorithm that uses it.
  if (method.algorithm == Algorithm::automatic &&
      (arguments.has("heuristic") || method.weight > 1)) {
    const bool deepens = arguments.puzzle->name == "lloyd" && method.weight == 1;
    method.algorithm = deepens ? Algorithm::idastar : Algorithm::astar;
    if (!method.prune) method.prune = Prune::duplicates;
  }
  check_heuristic(arguments, method);
  const bool is_weighted = method.weight > 1 && uses_heuristic(method.algorithm);
  if (method.must_prove && (is_weighted || method.algorithm == Algorithm::greedy ||
                            method.algorithm == Algorithm::beam)) {
    throw InputError("--optimal does not go with greedy, beam or a --weight, which prove nothing");
  }
  return method;
}

void check_heuristic(const Arguments& arguments, const Method& method) {
  if (method.heuristic <= Estimator::manhattan || !uses_heuristic(method.algorithm) ||
      arguments.puzzle->name == "lloyd")
    return;
  throw InputError(concat("the heuristic ", name_in(estimator_names, method.heuristic),
                          " is for lloyd; ", arguments.puzzle->name,
                          " has zero, hamming and manhattan"));
}

std::string describe(const Method& method) {
  std::string text = "--algo " + name_in(algorithm_names, method.algorithm);
  if (method.algorithm == Algorithm::automatic) {
    if (method.must_prove) text += " --optimal";
    if (method.improve_seconds > 0) text += concat(" --improve ", method.improve_seconds);
  } else {
    text += " --h " + name_in(estimator_names, method.heuristic);
    if (method.heuristic == Estimator::pdb) text += " --tier " + name_in(tier_names, method.tier);
  }
  if (method.prune)
    text += method.prune == Prune::parent ? " --prune parent" : " --prune duplicates";
  if (method.weight > 1) text += concat(" --weight ", method.weight);
  if (method.beam_width) text += concat(" --beam-width ", *method.beam_width);
  return text;
}

Notation read_notation(const Arguments& arguments) {
  return static_cast<Notation>(arguments.choice("notation").value_or(0));
}

lloyd::Shape read_shape(std::string_view text, std::string_view what) {
  const std::optional<lloyd::Shape> shape = lloyd::shape_in(plain_text(trim(text)));
  if (!shape)
    throw InputError(concat(what, " must be like 4x3, width first, not ", in_quotes(text)));
  if (std::int64_t{shape->width} * shape->height > lloyd::max_cells) {
    throw InputError(concat(what, " ", in_quotes(text), " is too large; a board has at most ",
                            with_commas(lloyd::max_cells), " cells"));
  }
  return *shape;
}

}  // namespace puzzlesolve::cli
