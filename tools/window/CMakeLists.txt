add_library(ringlab_window_parts STATIC lesson_file.cpp rich_text.cpp)
ringlab_own_code(ringlab_window_parts)
target_link_libraries(ringlab_window_parts PUBLIC ringlab_stage)

add_executable(ringlab-window main.cpp panel_view.cpp screenshot.cpp watch.cpp window.cpp)
ringlab_own_code(ringlab-window)
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  # The window is for trying out changes, so it should build quickly. The core, which does the work, is fully optimised.
  target_compile_options(ringlab-window PRIVATE -O0)
  foreach(target ringlab_window_parts ringlab_stage ringlab_imgui)
    target_compile_options(${target} PRIVATE -Og)
  endforeach()
endif()
if(RINGLAB_SANITIZE)
  set_target_properties(ringlab-window PROPERTIES EXCLUDE_FROM_ALL ON) # Its tests drive the one that `./run native` builds.
  target_compile_options(ringlab-window PRIVATE -fno-sanitize=shift) # stb_image_write shifts into the sign bit.
endif()
set_target_properties(ringlab-window PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(ringlab-window PRIVATE RINGLAB_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(ringlab-window PRIVATE ringlab_window_parts ringlab_json ringlab_cli11 ringlab_stb)
