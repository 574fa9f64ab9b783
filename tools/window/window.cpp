#include "tools/window/window.h"

#include <SDL.h>
#include <backends/imgui_impl_sdl2.h>

#include <cstdio>
#include <utility>

#include "core/base/text.h"
#include "tools/window/lesson_file.h"
#include "tools/window/panel_view.h"
#include "tools/window/screenshot.h"
#include "tools/window/watch.h"
#include "web/stage/still.h"
#include "web/stage/surfaces/imgui_surface.h"
#include "web/stage/surfaces/screen.h"

namespace ringlab::window {
namespace {

using stage::real;

constexpr float kFrame = 1.F / 60;
constexpr int kIdleMilliseconds = 250;  // How soon a saved file is noticed.

int fail(const std::string& message) {
  std::fprintf(stderr, "%s\n", message.c_str());
  return 1;
}

class Window {
 public:
  explicit Window(const Options& options) : options_(options), file_(options.lesson) {}

  /// Loads the lesson and goes where the options say.
  Result<> load() {
    reload();
    if (!session_.has_lesson()) return refuse("the lesson cannot be opened");
    if (!options_.step.empty()) RINGLAB_TRY(session_.run("step " + quote(options_.step)));
    for (const std::string& command : options_.commands) RINGLAB_TRY(session_.run(command));
    return {};
  }

  Result<> read_fonts() {
    screen_.atlas.regular = read_file(options_.fonts + "/regular.ttf").value_or("");
    screen_.atlas.bold = read_file(options_.fonts + "/bold.ttf").value_or("");
    if (screen_.atlas.regular.empty() || screen_.atlas.bold.empty())
      return refuse("the fonts are not built; start the window with ./run native");
    return {};
  }

  /// The stage alone, which needs no window.
  Result<> save_still() {
    // Running traffic never settles, and gets a second.
    for (int tenth = 0; tenth < 10; ++tenth) session_.elapse(0.1);
    screen_.atlas.build(1);
    return save_text(
        stage::still_of(session_, screen_.atlas, {real(options_.width), real(options_.height)},
                        options_.dark ? stage::StillColours::kAlwaysDark : stage::StillColours::kAlwaysLight),
        options_.screenshot);
  }

  Result<> open() {
    if (!screen_.open("Ringlab", {real(options_.width), real(options_.height)},
                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI)) {
      return refuse(std::string("no window could be opened: ") + SDL_GetError());
    }
    return {};
  }

  /// Draws a frame without presenting it. True if another is wanted.
  bool draw(float elapsed, bool still) {
    int width = 0;
    int height = 0;
    int points = 0;
    SDL_GetRendererOutputSize(screen_.renderer(), &width, &height);
    SDL_GetWindowSize(screen_.window(), &points, nullptr);
    ratio_ = real(width) / real(points);
    screen_.begin_frame({real(width), real(height)}, ratio_, elapsed);

    stage::Viewport rest{.box = {0, 0, real(width) / ratio_, real(height) / ratio_},
                         .ratio = ratio_,
                         .dark = options_.dark,
                         .reduced_motion = still};
    stage::Viewport text = rest;
    const bool sheet = session_.scene().view.shows("sheet"_part);
    if (!sheet)
      text.box = rest.box.w > rest.box.h ? rest.box.cut_left(std::min(390.F, rest.box.w * 0.4F))
                                         : rest.box.cut_bottom(rest.box.h * 0.44F);
    const EventLog::Turn seen = session_.events().turns();
    panel_.draw(session_, screen_.atlas, text, file_.problems());
    stage::ImGuiSurface surface(screen_.atlas);
    const bool again = !sheet && stage_.draw(session_, surface, rest, elapsed);
    screen_.render(rest.theme().stage);
    return again || session_.events().after(seen).changed;
  }

  Result<> save_screenshot() {
    // Until the charts are worked out. Running traffic never settles, and gets a second.
    for (int frames = 1;
         (draw(0.1F, !session_.player().running()) || frames < 3) && frames < (session_.player().running() ? 10 : 200);
         ++frames)
      screen_.present();
    return save_png(screen_.renderer(), options_.screenshot);
  }

  void run() {
    ImGui_ImplSDL2_InitForSDLRenderer(screen_.window(), screen_.renderer());
    Uint64 last = SDL_GetTicks64();
    for (int wanted = 1; take_events(wanted);) {
      if (reload()) wanted = std::max(wanted, 1);
      if (wanted == 0) continue;
      const Uint64 now = SDL_GetTicks64();
      const bool again = draw(std::clamp(real(now - last) / 1000, 0.001F, 0.1F), false);
      last = now;
      screen_.present();
      report();
      wanted = again || ImGui::GetIO().WantTextInput ? 2 : wanted - 1;
    }
    ImGui_ImplSDL2_Shutdown();
  }

 private:
  void report() {
    if (options_.watched.empty()) return;
    const std::string line = watch_line(options_.watched, session_, panel_.shown(), stage_.twins(), ratio_);
    if (line == std::exchange(reported_, line)) return;
    std::puts(line.c_str());
    std::fflush(stdout);
  }

  bool reload() {
    if (!file_.refresh(session_)) return false;
    for (const std::string& problem : file_.problems()) fail(problem);
    return true;
  }

  /// Waits for the next frame or event, and raises `wanted` frames if there was one. False when the window closes.
  bool take_events(int& wanted) const {
    SDL_Event event;
    for (int got = SDL_WaitEventTimeout(&event, wanted > 0 ? static_cast<int>(1000 * kFrame) : kIdleMilliseconds);
         got != 0; got = SDL_PollEvent(&event)) {
      if (event.type == SDL_QUIT) return false;
      if (event.type == SDL_MOUSEMOTION) {
        // ImGui works in device pixels here, and SDL reports points.
        ImGui::GetIO().AddMousePosEvent(real(event.motion.x) * ratio_, real(event.motion.y) * ratio_);
      } else {
        ImGui_ImplSDL2_ProcessEvent(&event);
      }
      wanted = 4;
    }
    return true;
  }

  const Options& options_;
  LessonFile file_;
  Session session_;
  stage::Screen screen_;
  stage::Stage stage_;
  PanelView panel_;
  float ratio_ = 1;
  std::string reported_;
};

}  // namespace

int run(const Options& options) {
  Window window(options);
  Result<> done = window.load();
  if (done) done = window.read_fonts();
  if (lower(options.screenshot).ends_with(".svg")) {
    if (done) done = window.save_still();
  } else {
    if (done) done = window.open();
    if (done && !options.screenshot.empty()) done = window.save_screenshot();
  }
  if (!done) return fail(done.error().message);
  if (options.screenshot.empty()) window.run();
  return 0;
}

}  // namespace ringlab::window
