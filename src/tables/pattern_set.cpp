#include "tables/pattern_set.hpp"

#include <cstring>

#include "support/bytes.hpp"
#include "support/words.hpp"
#include "tables/table_file.hpp"

namespace puzzlesolve {
namespace {

constexpr std::size_t pattern_lanes = PatternSetEstimate::lanes;

std::size_t words_for_bytes(std::size_t bytes) { return (bytes + sizeof(Key) - 1) / sizeof(Key); }

std::size_t words_for_weights(std::size_t databases, std::size_t facts) {
  return (databases + pattern_lanes - 1) / pattern_lanes * pattern_lanes * facts;
}

}  // namespace

std::string subject_of_patterns(const std::string& path) {
  constexpr std::size_t longest_contents = 1 << 20;
  const std::string entries = first_entries(path, sizeof(Key) + longest_contents);
  Key size = 0;
  entries.copy(reinterpret_cast<char*>(&size), sizeof size);
  ByteReader contents(
      std::string_view(entries).substr(std::min(sizeof size, entries.size()), size));
  try {
    std::string text;
    std::size_t unused = 0;
    std::vector<std::size_t> sum_ends;
    contents(text, unused, sum_ends);
    for (std::size_t left = sum_ends.empty() ? 0 : sum_ends.back(); left > 0; --left)
      contents(unused, unused, unused, unused);
    if (contents.rest().empty()) return "";
    contents(text);
    return text;
  } catch (const MalformedBytes& fault) {
    throw BadTable(fault.what());
  }
}

TableName PatternOrder::table_name() const {
  const std::string hash = format_text("{:016x}", space);
  return {format_text("{}{}-{}.pdb", pattern_set_prefix, hash, states),
          {.layout = format_text("{} of {}", hash, states)},
          true};
}

void PatternSet::build(unsigned threads, Budget& budget, MemoryAccount& memory) {
  Budget building = budget_for_building(budget, memory);
  Meter meter(building);
  const ChosenPatterns chosen = order_->choose(threads, meter);

  std::vector<const PatternDatabase*> databases;
  std::vector<std::size_t> sum_ends;
  for (const std::vector<PatternDatabase>& sum : chosen.sums) {
    for (const PatternDatabase& database : sum) databases.push_back(&database);
    sum_ends.push_back(databases.size());
  }
  const std::size_t facts = databases.empty() ? 0 : databases[0]->weights.size();
  ByteWriter header;
  header(chosen.description, facts, sum_ends);
  std::size_t slot_words = 0;
  for (const PatternDatabase* const database : databases) {
    header(database->table.homes, database->table.unit, database->table.beyond,
           database->slots.size());
    slot_words += words_for_bytes(database->slots.size() * sizeof(std::uint32_t));
  }

  header(order_->subject);
  const std::size_t header_words = 1 + words_for_bytes(header.bytes().size());
  entry_words_ = header_words + words_for_weights(databases.size(), facts) + slot_words;
  Key* const entries = allocate_entries();
  entries[0] = header.bytes().size();
  std::memcpy(entries + 1, header.bytes().data(), header.bytes().size());
  Key* slots = entries + entry_words_ - slot_words;
  for (std::size_t index = 0; index < databases.size(); ++index) {
    const std::size_t lane = index % pattern_lanes;
    Key* const weights = entries + header_words + (index - lane) * facts + lane;
    for (std::size_t fact = 0; fact < facts; ++fact)
      weights[fact * pattern_lanes] = databases[index]->weights[fact];
    const std::size_t bytes = databases[index]->slots.size() * sizeof(std::uint32_t);
    std::memcpy(slots, databases[index]->slots.data(), bytes);
    slots += words_for_bytes(bytes);
  }
}

PatternSetEstimate::PatternSetEstimate(std::shared_ptr<const PatternSet> set)
    : set_(std::move(set)) {
  const Key* const entries = set_->entries();
  ByteReader header(
      {reinterpret_cast<const char*>(entries + 1), static_cast<std::size_t>(entries[0])});
  header(description_, facts_, sum_ends_);
  tables_.resize(sum_ends_.empty() ? 0 : sum_ends_.back());
  weights_ = entries + 1 + words_for_bytes(entries[0]);
  const Key* slots = weights_ + words_for_weights(tables_.size(), facts_);
  for (CostSlots& table : tables_) {
    std::size_t count = 0;
    header(table.homes, table.unit, table.beyond, count);
    table.slots = reinterpret_cast<const std::uint32_t*>(slots);
    slots += words_for_bytes(count * sizeof(std::uint32_t));
  }
}

}  // namespace puzzlesolve
