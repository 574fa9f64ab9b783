#pragma once

#include <gmock/gmock.h>
#include <sys/wait.h>

#include "tests/support/files.h"

namespace ringlab {

struct Finished {
  int status;
  std::string out;
  std::string err;
};

/// Runs the built `ringlab` as a user would: from a shell, in a folder of its own.
class Shell : public testing::Test {
 protected:
  void write(const std::string& name, std::string_view text) const { folder_.write(name, text); }

  /// In `commands`, `data` is the folder of recorded placements.
  [[nodiscard]] Finished run(const std::string& commands) const {
    write("script", "ringlab() { '" RINGLAB_PROGRAM "' \"$@\"; }\nln -sfn '" + recorded_folder().string() + "' data\n" +
                        commands);
    const std::string line = "cd '" + folder_.path().string() + "' && sh script </dev/null >stdout 2>stderr";
    const int status = std::system(line.c_str());
    return {WEXITSTATUS(status), file_text(folder_.path() / "stdout"), file_text(folder_.path() / "stderr")};
  }

 private:
  ScratchFolder folder_;
};

}  // namespace ringlab
