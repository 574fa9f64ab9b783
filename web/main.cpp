// The WebAssembly module's exports. web/page/session/protocol.ts describes each from the page's side.
#include <SDL.h>

#ifdef __EMSCRIPTEN__
#include <emscripten/em_js.h>
#include <emscripten/em_macros.h>
#define RINGLAB_EXPORT extern "C" EMSCRIPTEN_KEEPALIVE
// clang-format off
EM_JS(float, ringlab_text_width, (const char* text, float size, int bold), { return Module["textWidth"]?.(UTF8ToString(text), size, bold) ?? 0; })
// clang-format on
#else
#define RINGLAB_EXPORT extern "C"
extern "C" float ringlab_text_width(const char* text, float size, int bold);
#endif

#include "web/bridge/bridge.h"
#include "web/stage/surfaces/imgui_surface.h"
#include "web/stage/surfaces/screen.h"
#include "web/stage/surfaces/svg_surface.h"

namespace {

using ringlab::stage::Vec;

struct Module {
  ringlab::Session session;
  ringlab::stage::Stage stage;
  ringlab::stage::Screen screen;
  ringlab::stage::Viewport viewport{.box = {0, 0, 1, 1}, .html = true};
  ringlab::Bridge bridge{session, stage, screen.atlas};
  Module() {
    screen.atlas.measure_elsewhere = [](const std::string& text, const ringlab::stage::FontSpec& font) {
      return ringlab_text_width(text.c_str(), font.size, font.bold ? 1 : 0);
    };
  }

  std::string input;
  std::string output;
  std::string svg;  ///< The latest frame, if it was not drawn on the canvas.

  [[nodiscard]] Vec pixels() const {
    return {std::round(viewport.box.w * viewport.ratio), std::round(viewport.box.h * viewport.ratio)};
  }
};

Module& self() {
  static Module instance;
  return instance;
}

}  // namespace

RINGLAB_EXPORT char* ringlab_input(std::size_t size) {
  self().input = std::string(size, '\0');
  return self().input.data();
}

RINGLAB_EXPORT const char* ringlab_call() {
  self().output = self().bridge.call(self().input);
  return self().output.c_str();
}

RINGLAB_EXPORT void ringlab_font(int bold) {
  (bold != 0 ? self().screen.atlas.bold : self().screen.atlas.regular) = self().input;
}

RINGLAB_EXPORT int ringlab_start() {
  // A title would replace the page's own.
  return self().screen.open(nullptr, self().pixels(), 0) ? 1 : 0;
}

RINGLAB_EXPORT void ringlab_stop() { self().screen.close(); }

RINGLAB_EXPORT void ringlab_surface(float width, float height, float ratio, int dark, int reduced_motion, int bare) {
  // Past this a canvas outgrows what phones' GPUs allow, and looks no sharper.
  constexpr float kMostPixels = 4096;
  ratio = std::min({ratio, 4.F, std::max(kMostPixels / std::max(width, height), 0.5F)});
  self().viewport = {{0, 0, width, height}, ratio, dark != 0, reduced_motion != 0, true};
  self().viewport.bare = bare != 0;
  if (self().screen.window() == nullptr) return;
  SDL_SetWindowSize(self().screen.window(), static_cast<int>(self().pixels().x), static_cast<int>(self().pixels().y));
  SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
}

RINGLAB_EXPORT void ringlab_background(std::uint32_t hex) {
  ringlab::stage::Theme theme = self().viewport.theme();
  theme.stage = ringlab::stage::rgb(hex);
  self().viewport.recoloured = theme;
}

RINGLAB_EXPORT void ringlab_pointer(float x, float y, int down) {
  const Vec at = x < 0 ? Vec{-FLT_MAX, -FLT_MAX} : Vec{x, y} * self().viewport.ratio;
  ImGui::GetIO().AddMousePosEvent(at.x, at.y);
  ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, down != 0);
}

RINGLAB_EXPORT int ringlab_frame(float elapsed) {
  Module& module = self();
  module.screen.begin_frame(module.pixels(), module.viewport.ratio, elapsed);
  if (module.screen.renderer() == nullptr) {
    ringlab::stage::SvgSurface svg(module.screen.atlas, module.viewport.box.at(1, 1), module.viewport.theme().stage);
    const bool again = module.stage.draw(module.session, svg, module.viewport, elapsed);
    ImGui::EndFrame();
    module.svg = svg.document();
    return again ? 1 : 0;
  }
  ringlab::stage::ImGuiSurface canvas(module.screen.atlas);
  const bool again = module.stage.draw(module.session, canvas, module.viewport, elapsed);
  module.screen.render(module.viewport.theme().stage);
  module.screen.present();
  return again ? 1 : 0;
}

RINGLAB_EXPORT const char* ringlab_svg() { return self().svg.c_str(); }
