// Stands in for the parts of SDL and of the C library that the page is built without; see cmake/sdl_for_web.cmake.
#include <SDL.h>

// NOLINTBEGIN(readability-identifier-naming): SDL chose the names.
extern "C" {

// SDL's listeners would swallow Tab, the wheel and touches. The page sends pointer events instead.
void Emscripten_RegisterEventHandlers(void*) {}
void Emscripten_UnregisterEventHandlers(void*) {}
bool Emscripten_HandleCanvasResize(int, const void*, void*) { return false; }

// ImGui draws nothing but triangles.
int SDL_DrawPoints(SDL_Surface*, const SDL_Point*, int, Uint32) { return SDL_Unsupported(); }
int SDL_DrawLines(SDL_Surface*, const SDL_Point*, int, Uint32) { return SDL_Unsupported(); }
int SDL_BlendPoints(SDL_Surface*, const SDL_Point*, int, SDL_BlendMode, Uint8, Uint8, Uint8, Uint8) {
  return SDL_Unsupported();
}
int SDL_BlendLines(SDL_Surface*, const SDL_Point*, int, SDL_BlendMode, Uint8, Uint8, Uint8, Uint8) {
  return SDL_Unsupported();
}
void SDLgfx_rotozoomSurfaceSizeTrig(int, int, double, const SDL_FPoint*, SDL_Rect*, double*, double*) {}
SDL_Surface* SDLgfx_rotateSurface(SDL_Surface*, double, int, int, int, const SDL_Rect*, double, double,
                                  const SDL_FPoint*) {
  return nullptr;
}

void* ringlab_no_function(const char*) { return nullptr; }
double ringlab_no_number(const char*) { return 0; }
int ringlab_no_fields(const char*, const char*, ...) { return 0; }
}
// NOLINTEND(readability-identifier-naming)
