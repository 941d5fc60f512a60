#pragma once

#include <memory>

#include "render/gl/program_build.hpp"
#include "render/preparation.hpp"

namespace sandsweep::gl {

// What the players of one context share: programs, and objects that never change. Api::library() gives it,
// and it lives while anything holds it, or holds something of it.
class Library {
 public:
  // Throws Error if no context is current.
  static std::shared_ptr<Library> make(const Api& api);
  explicit Library(const Api& api);
  Library(const Library&) = delete;
  Library& operator=(const Library&) = delete;
  ~Library();

  // What objects must call, so that forget() reaches them.
  [[nodiscard]] const Api& api() const { return api_; }
  // Asks GL whether the current context is another than its own.
  [[nodiscard]] bool lost() const;
  // From now on nothing made in it is deleted: those names may be someone else's in a new context.
  void forget();
  [[nodiscard]] bool forgotten() const { return forgotten_; }

  void set_cache(const ProgramCache& cache) { cache_ = cache; }
  // It is kept, so that a program that is dropped is not compiled again.
  std::shared_ptr<ProgramBuild> program(const ProgramSource& source);
  void use(ProgramBuild& build) {
    while (!build.ready()) build.step(cache_);
    api_.UseProgram(build.name());
  }
  // One step toward every program that someone holds. Without `wait`, it does not wait for a compiler that
  // says that it is busy.
  Preparation work(bool wait);

  // For shared(). The library does not keep these alive.
  [[nodiscard]] std::shared_ptr<void> find(uint64_t key) const;
  void offer(uint64_t key, const std::shared_ptr<void>& object);

 private:
  struct Offer {
    uint64_t key;
    std::weak_ptr<void> object;
  };

  Api api_;
  ProgramCache cache_;
  bool forgotten_ = false;
  std::string mark_text_;
  GLuint mark_ = 0;
  HeapVector<std::shared_ptr<ProgramBuild>> programs_;
  HeapVector<Offer> offers_;
};

}  // namespace sandsweep::gl
