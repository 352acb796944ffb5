// An engine whose IDA* subtrees go to a vector kernel.
#pragma once

#include "common/basic_engine.hpp"
#include "lloyd/kernels/adapters.hpp"

namespace puzzlesolve::lloyd {

template <class Space, class H, class Adapter>
class KernelSearcher : public detail::DepthFirst<Space, H, MoveFilter> {
 public:
  using Textbook = detail::DepthFirst<Space, H, MoveFilter>;

  KernelSearcher(const detail::IdaTree<Space, H, MoveFilter>& tree, const Adapter& adapter,
                 detail::Monitor& monitor)
      : Textbook(tree, monitor), adapter_(adapter), charge_(monitor.memory()) {}

  detail::SubtreeResult search(const detail::SubtreeJob& job, const detail::Pulse& pulse) override {
    detail::SubtreeResult result = run_kernel(job, pulse);
    const bool needs_order =
        result.end == detail::SubtreeEnd::goal || result.end == detail::SubtreeEnd::capped;
    if (!needs_order || std::min(result.generated, job.node_cap) > few_nodes) return result;
    // The driver would now split its way down to the exact node, but in a subtree this small the
    // textbook search gets there sooner.
    const std::uint64_t cap = std::min(job.node_cap, few_nodes);
    detail::SubtreeResult exact = Textbook::search({job.root, job.bound, cap}, pulse);
    return exact.end == detail::SubtreeEnd::capped && cap < job.node_cap ? result : exact;
  }

 private:
  static constexpr std::uint64_t few_nodes = 2048;
  using Stack = std::array<std::uint32_t, KernelStack::max_words * KernelStack::column>;

  detail::SubtreeResult run_kernel(const detail::SubtreeJob& job, const detail::Pulse& pulse) {
    // One stack a thread serves all of a batch's boards.
    thread_local const std::unique_ptr<Stack> stack(new Stack);
    charge_.set(sizeof(std::uint32_t) * KernelStack::column * Adapter::words);
    this->walk_to(job.root);
    const auto node = this->current_node();
    const SubtreeRoot root{node.filter_state, node.estimate, job.bound - std::ssize(job.root)};
    const auto go_on = [](const void* context, std::uint64_t generated) {
      return (*static_cast<const detail::Pulse*>(context))(generated);
    };
    const KernelTally tally = adapter_.search(
        {adapter_.encode(this->current_state(), root), stack->data(), job.node_cap, go_on, &pulse});

    detail::SubtreeResult result{
        .in_order = false, .generated = tally.generated, .expanded = tally.expanded};
    if (tally.found_goal) {
      result.end = detail::SubtreeEnd::goal;
    } else if (tally.generated > job.node_cap) {
      result.end = detail::SubtreeEnd::capped;
    } else if (!tally.finished) {
      result.end = detail::SubtreeEnd::abandoned;
    } else if (tally.least_excess > 0) {
      result.next_bound = job.bound + tally.least_excess;
    }
    return result;
  }

  const Adapter& adapter_;
  detail::Charge charge_;
};

template <class Space, class H, class Adapter>
class KernelEngine : public BasicEngine<Space, H, MoveFilter> {
 public:
  using Base = BasicEngine<Space, H, MoveFilter>;

  KernelEngine(const Board& board, H heuristic, const Method& method, MoveFilter filter)
      : Base(Space(board), Space::state_of(board.start), std::move(heuristic), method, false,
             std::move(filter)),
        set_(best_instruction_set(method.widest_kernel)),
        adapter_(board, this->tree().heuristic, this->tree().filter, set_) {}

  std::unique_ptr<detail::SubtreeSearcher> searcher(detail::Monitor& monitor) override {
    if (is_watched()) return Base::searcher(monitor);
    return std::make_unique<KernelSearcher<Space, H, Adapter>>(this->tree(), adapter_, monitor);
  }

 private:
  [[nodiscard]] bool is_watched() const { return this->tree().observer != nullptr; }
  [[nodiscard]] std::string kernel_name() const override {
    return is_watched() ? Base::kernel_name() : name_in(instruction_set_names, set_);
  }

  InstructionSet set_;
  Adapter adapter_;
};

}  // namespace puzzlesolve::lloyd
