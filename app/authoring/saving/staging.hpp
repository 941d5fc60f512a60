#pragma once

#include <functional>
#include <list>
#include <mutex>
#include <set>

#include "app/authoring/saving/destination.hpp"
#include "app/authoring/saving/scratch_folder.hpp"

namespace sandsweep {

// Changes files all together or not at all. Each is written aside, on the disk that it is meant for, and
// commit() renames them. Destroyed before that, it leaves nothing. Its calls throw FileError.
class Staging {
 public:
  Staging();
  Staging(const Staging&) = delete;
  Staging& operator=(const Staging&) = delete;
  ~Staging();

  // Makes an empty file aside, so that the disk itself judges the name. False if an earlier one has that
  // name or a folder's of it, which on some disks ignores case.
  bool reserve(const Destination& to);
  void write(const Destination& to, std::string_view bytes);
  // Also removes the folders that this leaves empty.
  void remove(const Destination& file);
  // A folder for work in progress, on the disk of `beside`.
  Path workshop(const Destination& beside);
  // Forgets all of the above.
  void discard();

  // `confirm` runs once the files are in place. If it throws, or anything else fails, the earlier ones are
  // put back.
  void commit(const std::function<void()>& confirm = {});

  // For a process that is about to end. It undoes whatever has not been committed, from any thread, and
  // every later call waits for ever.
  static void abandon_all();

 private:
  struct Change {
    Destination to;
    ScratchFolder* scratch;
    Path aside;  // Empty if the file is to be removed.
  };
  // The rename that takes back one step of commit().
  struct Undo {
    ScratchFolder* scratch;
    Path from;
    Path to;
    bool restores;  // `from` is an earlier file.
  };
  // An earlier file that could not be put back.
  struct Stranded {
    Path was;
    Path now;
    [[nodiscard]] Message told() const;
  };

  Change prepare(const Destination& to);
  void place(const Change& change, bool undoable, std::set<Path>& placed_folders);
  void settle();
  std::vector<Stranded> roll_back();

  std::mutex mutex_;  // Never held while waiting for another program.
  std::list<ScratchFolder> scratch_;
  std::vector<Change> changes_;
  std::vector<std::pair<Destination, std::string>> streams_;
  std::vector<Undo> undo_;
};

}  // namespace sandsweep
