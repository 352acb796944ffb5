// One thread in each process makes all the MPI calls. It polls and sleeps, since MPI's own waits
// spin and would take a core from the search.
#include <mpi.h>

#include <algorithm>
#include <array>
#include <condition_variable>
#include <deque>
#include <list>
#include <map>
#include <mutex>
#include <numeric>
#include <thread>

#include "solver/cluster.hpp"
#include "support/bytes.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

/// A call has a number above zero, which its answer repeats. Zero is the farewell.
struct Message {
  int rank = 0;
  std::uint64_t number = 0;
  std::string body;
};

void abort_job(int rank, std::string_view cause) {
  std::fputs(format_text("puzzlesolve: error: rank {}: {}\n", rank, cause).c_str(), stderr);
  MPI_Abort(MPI_COMM_WORLD, exit_code::system_failure);
}

class Post {
 public:
  /// Any thread may call it.
  void send(const Message& message) {
    const std::lock_guard lock(mutex_);
    outbox_.push_back(
        {message.rank, ByteWriter()(message.number, message.body).bytes(), MPI_REQUEST_NULL});
  }

  /// It moves the mail, and delivers what has come, until `done()` and all is sent.
  template <class Deliver, class Done>
  void pump(Deliver&& deliver, Done&& done) {
    constexpr std::chrono::microseconds shortest_nap(250);
    constexpr std::chrono::microseconds longest_nap(2000);
    for (auto nap = shortest_nap; !done() || !move_outgoing();) {
      move_outgoing();
      if (std::optional<Message> message = receive()) {
        deliver(std::move(*message));
        nap = shortest_nap;
      } else {
        std::this_thread::sleep_for(nap);
        nap = std::min(2 * nap, longest_nap);
      }
    }
  }

 private:
  struct Parcel {
    int rank;
    std::string bytes;
    MPI_Request request;
  };

  /// It returns whether nothing is left to send.
  bool move_outgoing() {
    const std::lock_guard lock(mutex_);
    for (Parcel& parcel : outbox_) {
      MPI_Isend(parcel.bytes.data(), static_cast<int>(parcel.bytes.size()), MPI_BYTE, parcel.rank,
                0, MPI_COMM_WORLD, &parcel.request);
    }
    in_flight_.splice(in_flight_.end(), outbox_);
    in_flight_.remove_if([](Parcel& parcel) {
      int sent = 0;
      MPI_Test(&parcel.request, &sent, MPI_STATUS_IGNORE);
      return sent != 0;
    });
    return in_flight_.empty();
  }

  static std::optional<Message> receive() {
    int arrived = 0;
    MPI_Status status;
    // The first probe may only move a message to where the second finds it.
    for (int probe = 0; probe < 2 && arrived == 0; ++probe)
      MPI_Iprobe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &arrived, &status);
    if (arrived == 0) return std::nullopt;
    int size = 0;
    MPI_Get_count(&status, MPI_BYTE, &size);
    std::string bytes(static_cast<std::size_t>(size), '\0');
    MPI_Recv(bytes.data(), size, MPI_BYTE, status.MPI_SOURCE, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    Message message{status.MPI_SOURCE, 0, {}};
    ByteReader reader(bytes);
    reader(message.number, message.body);
    return message;
  }

  std::mutex mutex_;
  std::list<Parcel> outbox_;
  std::list<Parcel> in_flight_;
};

class MpiCluster : public Cluster {
 public:
  MpiCluster(int rank, const std::vector<Offer>& offers)
      : threads_(static_cast<unsigned>(offers[rank].threads)), rank_(rank), loads_(offers.size()) {
    for (const Offer& offer : offers) capacities_.push_back(static_cast<unsigned>(offer.threads));
    if (rank_ != 0) return;
    postman_ = std::thread([this] {
      post_.pump([this](Message answer) { take_answer(std::move(answer)); },
                 [this] { return farewells_ + 1 == capacities_.size(); });
    });
  }

  ~MpiCluster() override {
    if (rank_ == 0) {
      for (int rank = 1; rank < std::ssize(capacities_); ++rank) post_.send({rank, 0, {}});
      postman_.join();
    }
    MPI_Finalize();
  }

  [[nodiscard]] bool is_leader() const override { return rank_ == 0; }

  [[nodiscard]] unsigned remote_threads() const override {
    return std::accumulate(capacities_.begin() + 1, capacities_.end(), 0U);
  }

  std::optional<std::string> call(std::string request,
                                  const std::function<bool()>& go_on) override {
    Call call;
    std::unique_lock lock(mutex_);
    std::size_t rank = 1;
    for (std::size_t other = 2; other < loads_.size(); ++other) {
      if (loads_[other] * capacities_[rank] < loads_[rank] * capacities_[other]) rank = other;
    }
    ++loads_[rank];
    const std::uint64_t number = ++calls_made_;
    calls_[number] = &call;
    post_.send({static_cast<int>(rank), number, std::move(request)});
    while (!call.answered.wait_for(lock, std::chrono::milliseconds(20), [&] {
      return call.answer.has_value();
    }) && go_on()) {
    }
    calls_.erase(number);
    return std::move(call.answer);
  }

  void serve(const Handler& handler, const std::function<void()>& stop) override {
    std::vector<std::thread> workers;
    workers.reserve(threads_);
    while (workers.size() < threads_) workers.emplace_back([&] { answer_requests(handler); });
    post_.pump([this](Message request) { take_request(std::move(request)); },
               [this] { return dismissed_ || failed_; });
    if (failed_) abort_job(rank_, failure_);
    stop();
    for (std::thread& worker : workers) worker.join();
    post_.send({0, 0, {}});
    post_.pump([](const Message&) {}, [] { return true; });
  }

 private:
  struct Call {
    std::condition_variable answered;
    std::optional<std::string> answer;
  };

  void take_answer(Message answer) {
    const std::lock_guard lock(mutex_);
    if (answer.number == 0) {
      ++farewells_;
      return;
    }
    --loads_[static_cast<std::size_t>(answer.rank)];
    if (const auto call = calls_.find(answer.number); call != calls_.end()) {
      call->second->answer = std::move(answer.body);
      call->second->answered.notify_one();
    }
  }

  void take_request(Message request) {
    const std::lock_guard lock(mutex_);
    if (request.number == 0) {
      dismissed_ = true;
      requested_.notify_all();
    } else {
      requests_.push_back(std::move(request));
      requested_.notify_one();
    }
  }

  void answer_requests(const Handler& handler) {
    for (std::unique_lock lock(mutex_);; lock.lock()) {
      requested_.wait(lock, [this] { return dismissed_ || !requests_.empty(); });
      if (dismissed_) return;
      Message message = std::move(requests_.front());
      requests_.pop_front();
      lock.unlock();
      try {
        message.body = handler(message.body);
        post_.send(message);
      } catch (const std::exception& error) {
        lock.lock();
        if (!failed_) failure_ = error.what();
        failed_ = true;
        return;
      }
    }
  }

  unsigned threads_;
  int rank_ = 0;
  Post post_;
  std::mutex mutex_;

  // The leader's:
  std::vector<unsigned> capacities_;
  std::vector<unsigned> loads_;
  std::map<std::uint64_t, Call*> calls_;
  std::uint64_t calls_made_ = 0;
  std::size_t farewells_ = 0;
  std::thread postman_;

  // The others':
  std::deque<Message> requests_;
  std::condition_variable requested_;
  std::atomic<bool> dismissed_ = false;
  std::atomic<bool> failed_ = false;
  std::string failure_;
};

}  // namespace

std::unique_ptr<Cluster> Cluster::join(const std::function<Offer()>& offer,
                                       const std::function<void(std::string_view)>& note) {
  // Starting MPI takes a large part of a second, so a plain run does without.
  constexpr std::array signs = {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "PMIX_RANK"};
  if (std::ranges::none_of(signs, [](const char* sign) { return std::getenv(sign) != nullptr; }))
    return nullptr;
  const Offer mine = offer();
  int provided = 0;
  int rank = 0;
  int size = 0;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &provided);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  if (provided < MPI_THREAD_SERIALIZED)
    abort_job(rank, "this MPI library does not support threads");
  std::vector<Offer> offers(static_cast<std::size_t>(size));
  MPI_Allgather(&mine, sizeof mine, MPI_BYTE, offers.data(), sizeof mine, MPI_BYTE, MPI_COMM_WORLD);
  const auto agrees = [&](const Offer& other) {
    return other.command == offers[0].command &&
           (other.input == 0 || other.input == offers[0].input);
  };
  if (std::ranges::all_of(offers, agrees)) return std::make_unique<MpiCluster>(rank, offers);
  if (rank == 0)
    note("the ranks have different commands or inputs, so each does its own work alone");
  MPI_Finalize();
  return nullptr;
}

}  // namespace puzzlesolve
