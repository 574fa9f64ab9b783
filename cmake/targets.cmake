# How Ringlab's own code is compiled.

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(EMSCRIPTEN)
  add_compile_options(-Oz -flto -DNDEBUG $<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions> $<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>)
endif()
if(RINGLAB_SANITIZE)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

# Most of a file's compile time goes on the standard library, so the files under each folder of the target are compiled
# as one. Names in an unnamed namespace must therefore differ within that folder.
function(ringlab_compile_together target)
  set(unit "^[^/]+/")
  if(target STREQUAL "ringlab_stage" AND NOT EMSCRIPTEN AND NOT RINGLAB_SANITIZE)
    set(unit "^.+/") # The native window is for editing pictures, so there each inner folder is compiled by itself.
  endif()
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE path)
    string(REGEX MATCH ${unit} folder ${path})
    string(MAKE_C_IDENTIFIER "${folder}all" group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# ringlab_precompile(TARGET header... | REUSE_FROM target): parses once what most of the target's folders include.
function(ringlab_precompile target)
  if(RINGLAB_UNITY AND NOT EMSCRIPTEN)
    target_precompile_headers(${target} ${ARGN})
  endif()
endfunction()

function(ringlab_own_code target)
  target_compile_features(${target} PUBLIC cxx_std_23)
  # A fused multiply-add rounds differently, and native and wasm answers must be the same.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion
                                           -Wno-missing-field-initializers -ffp-contract=off)
  if(RINGLAB_UNITY)
    ringlab_compile_together(${target})
  elseif(EMSCRIPTEN)
    target_compile_options(${target} PRIVATE -Werror=unused-const-variable) # clang looks for those only file by file.
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_BUILD_TYPE STREQUAL "Release")
    target_compile_options(${target} PRIVATE -Wno-restrict) # At -O3, g++ 12 sees overlaps in std::string that are not there.
  endif()
  if(RINGLAB_SANITIZE)
    # clang finds a deprecated call inside libstdc++ 12's own stable_sort.
    target_compile_options(${target} PRIVATE -Werror $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
    # Under the sanitizers, g++ takes the return of an empty std::optional for a read of its value.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    if(NOT target MATCHES "^ringlab_(core|stage)$")
      target_compile_options(${target} PRIVATE -O0) # Optimising the rest takes longer than running it.
    endif()
  endif()
endfunction()

# ringlab_folder(NAME [USES target...] [PRIVATELY target...]) makes the current folder, with those in it, the library
# ringlab_NAME. An include names a header by its path from the top of the project.
function(ringlab_folder name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PRIVATELY")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(ringlab_${name} STATIC ${sources})
  ringlab_own_code(ringlab_${name})
  target_include_directories(ringlab_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_link_libraries(ringlab_${name} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATELY})
endfunction()
