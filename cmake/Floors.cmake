# The floors of the code, from the bottom up. Each is a target that sees the headers of its own folder
# and of the floors below, through a link, so an include that points upwards does not compile.

add_library(puzzlesolve_search INTERFACE)
target_include_directories(puzzlesolve_search INTERFACE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(puzzlesolve_search INTERFACE Threads::Threads puzzlesolve_fmt)

function(puzzlesolve_floor_settings target)
  puzzlesolve_target(${target})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON
                        OPTIMIZE_DEPENDENCIES ON)  # so that no floor waits for the one below
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>
                           # A project that embeds this one without a build type still gets a fast solver.
                           $<$<CONFIG:>:-O2>)
  endif()
  if(TARGET puzzlesolve_common_headers AND NOT target STREQUAL puzzlesolve_common_headers)
    target_precompile_headers(${target} REUSE_FROM puzzlesolve_common_headers)
  endif()
endfunction()

# Cold code has no loop that takes long. It is optimised less, and compiled in larger groups.
function(puzzlesolve_cold target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 40)
  if(NOT MSVC)
        # At this level g++ cannot follow a std::optional, and warns of its value.
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1> $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  endif()
endfunction()

# The headers that nearly every file needs are parsed once. Only g++ shares them among files whose options differ.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND PUZZLESOLVE_UNITY AND NOT CMAKE_CROSSCOMPILING)
  file(CONFIGURE OUTPUT common_headers.cpp CONTENT "")
  add_library(puzzlesolve_common_headers OBJECT ${PROJECT_BINARY_DIR}/common_headers.cpp)
  puzzlesolve_floor_settings(puzzlesolve_common_headers)
  target_link_libraries(puzzlesolve_common_headers PRIVATE puzzlesolve_search)
  target_precompile_headers(puzzlesolve_common_headers PRIVATE <any> <filesystem> <ranges> <set> <variant>
                            <fmt/ranges.h> <puzzlesolve/puzzlesolve.hpp>)
endif()

# Makes the target puzzlesolve_<name> from the folder's sources, apart from those that match EXCEPT.
# Those that match APART are not compiled in groups. Those that match COLD go into puzzlesolve_<name>_cold.
function(puzzlesolve_floor folder type below)
  cmake_parse_arguments(arg "" "EXCEPT;APART;COLD" "" ${ARGN})
  cmake_path(GET folder FILENAME name)
  if(CMAKE_HOST_WIN32) # where links need rights that few users have
    cmake_path(ABSOLUTE_PATH folder OUTPUT_VARIABLE view)
    cmake_path(GET view PARENT_PATH view)
  else()
    set(view ${PROJECT_BINARY_DIR}/floors/${name})
    file(MAKE_DIRECTORY ${view})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${view}/${name} SYMBOLIC)
  endif()

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${folder}/*.cpp)
  if(arg_EXCEPT)
    list(FILTER sources EXCLUDE REGEX ${arg_EXCEPT})
  endif()
  set(target puzzlesolve_${name})
  if(arg_COLD)
    set(cold_sources ${sources})
    list(FILTER cold_sources INCLUDE REGEX ${arg_COLD})
    list(FILTER sources EXCLUDE REGEX ${arg_COLD})
    add_library(${target}_cold OBJECT ${cold_sources})
    puzzlesolve_floor_settings(${target}_cold)
    puzzlesolve_cold(${target}_cold)
    target_link_libraries(${target}_cold PRIVATE ${target})
  endif()
  add_library(${target} ${type} ${sources})
  puzzlesolve_floor_settings(${target})
  target_include_directories(${target} PUBLIC ${view})
  target_link_libraries(${target} PUBLIC puzzlesolve_${below})
  if(arg_APART)
    list(FILTER sources INCLUDE REGEX ${arg_APART})
    set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endif()
endfunction()

if(WIN32)
  puzzlesolve_floor(src/support OBJECT search EXCEPT os/posix APART os/) # windows.h defines many common words
else()
  puzzlesolve_floor(src/support OBJECT search EXCEPT os/windows)
endif()
target_link_libraries(puzzlesolve_support PRIVATE puzzlesolve_xxhash puzzlesolve_utfcpp)

puzzlesolve_floor(src/input OBJECT support COLD "field|_stream|piece|mark|move|text_forms|header|cuts|pairing")
target_link_libraries(puzzlesolve_input PUBLIC puzzlesolve_json)

puzzlesolve_floor(src/sweep OBJECT input)
puzzlesolve_floor(src/tables OBJECT sweep)
puzzlesolve_floor(src/model OBJECT tables)

# Kernels have their own flags, and in the other files apart the inliner's budget matters.
set(apart "kernels/scalar")
if(NOT CMAKE_BUILD_TYPE STREQUAL None)
  string(APPEND apart "|_engines|water/water|guided_beam|word_sweep")
endif()
puzzlesolve_floor(puzzles OBJECT model EXCEPT "kernels/(avx|simd128)" APART ${apart}
                  COLD "own/|(tray|rule)_source|water/source|/list.cpp|blocks/(blocks|text/piece)|water/(transfer|draw)|rule_(puzzle|planner|playback|generator)|rules/(twisty|text/(picture|readers))|piece_(choice|tables|model)")
# Each puzzle's view.js becomes a constant of its folder's name.
file(GLOB views CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/puzzles puzzles/*/view.js)
set(view_constants "")
foreach(view IN LISTS views)
  cmake_path(GET view PARENT_PATH name)
  file(READ puzzles/${view} script)
  string(APPEND view_constants "inline constexpr std::string_view ${name} = R\"view(${script})view\";\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS puzzles/${view})
endforeach()
configure_file(puzzles/view_scripts.hpp.in made/puzzles/view_scripts.hpp @ONLY)
target_include_directories(puzzlesolve_puzzles PUBLIC ${PROJECT_BINARY_DIR}/made)
if(MSVC)
  # The vector kernels are written in GCC's and clang's vector types, so it gets the scalar one.
elseif(PUZZLESOLVE_X86)
  set(kernels puzzles/lloyd/kernels)
  target_sources(puzzlesolve_puzzles PRIVATE ${kernels}/avx2.cpp ${kernels}/avx512.cpp ${kernels}/simd128.cpp)
  target_compile_definitions(puzzlesolve_puzzles PRIVATE PUZZLESOLVE_X86_KERNELS)
  set_source_files_properties(${kernels}/simd128.cpp PROPERTIES COMPILE_OPTIONS -msse4.1)
  set_source_files_properties(${kernels}/avx2.cpp PROPERTIES COMPILE_OPTIONS -mavx2)
  set_source_files_properties(${kernels}/avx512.cpp PROPERTIES COMPILE_OPTIONS "-mavx512f;-mavx512bw")
elseif(EMSCRIPTEN OR CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
  target_sources(puzzlesolve_puzzles PRIVATE puzzles/lloyd/kernels/simd128.cpp)
  target_compile_definitions(puzzlesolve_puzzles PRIVATE PUZZLESOLVE_128_BIT_KERNELS)
endif()

# Unoptimised, a kernel would leave copies of inline functions that only its own processors can run.
file(GLOB kernel_sources puzzles/lloyd/kernels/s*.cpp puzzles/lloyd/kernels/avx*.cpp)
if(NOT MSVC)
    set_property(SOURCE ${kernel_sources} PROPERTY SKIP_PRECOMPILE_HEADERS ON)
  set_property(SOURCE ${kernel_sources} APPEND PROPERTY COMPILE_OPTIONS $<$<CONFIG:Debug,None>:-O2>
               # The compiler would pack the plain loads into vectors again.
               -fno-tree-slp-vectorize)
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # Here g++ aligns the stack to 16 bytes alone, yet spills wider vectors as if aligned (its bug 54412).
  set_property(SOURCE ${kernel_sources} APPEND PROPERTY COMPILE_OPTIONS -Wa,-muse-unaligned-vector-move)
endif()

puzzlesolve_floor(src/solver OBJECT model EXCEPT "_cluster")

puzzlesolve_floor(src/formats OBJECT solver)
foreach(asset page.css player.html player.js views.js review.js search.html search.js)
  string(MAKE_C_IDENTIFIER ${asset} name)
  file(READ src/formats/assets/${asset} ${name})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/formats/assets/${asset})
endforeach()
configure_file(src/formats/assets/assets.cpp.in assets.cpp @ONLY)
target_sources(puzzlesolve_formats PRIVATE ${PROJECT_BINARY_DIR}/assets.cpp)

# Only the doors see the puzzles.
puzzlesolve_floor(src/library OBJECT formats)
puzzlesolve_cold(puzzlesolve_library)
target_link_libraries(puzzlesolve_library PUBLIC puzzlesolve_puzzles)
puzzlesolve_floor(src/capi OBJECT search)
puzzlesolve_cold(puzzlesolve_capi)

# The library that is installed holds the floors so far.
add_library(puzzlesolve STATIC)
add_library(puzzlesolve::puzzlesolve ALIAS puzzlesolve)
# Its C functions alone are a shared library. That has a name of its own, so -lpuzzlesolve finds the C++.
add_library(puzzlesolve_c SHARED)
add_library(puzzlesolve::c ALIAS puzzlesolve_c)
foreach(floor support input sweep tables model puzzles solver formats library capi input_cold puzzles_cold)
  target_sources(puzzlesolve PRIVATE $<TARGET_OBJECTS:puzzlesolve_${floor}>)
  target_sources(puzzlesolve_c PRIVATE $<TARGET_OBJECTS:puzzlesolve_${floor}>)
endforeach()
target_compile_features(puzzlesolve PUBLIC cxx_std_20)
target_include_directories(puzzlesolve PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(puzzlesolve PUBLIC Threads::Threads)
target_compile_options(puzzlesolve INTERFACE "$<$<CXX_COMPILER_ID:MSVC>:/permissive-;/wd5030>")
puzzlesolve_target(puzzlesolve_c)
set_target_properties(puzzlesolve_c PROPERTIES OUTPUT_NAME puzzlesolve-c EXPORT_NAME c
                      VERSION ${PROJECT_VERSION} SOVERSION 1 INTERFACE_COMPILE_FEATURES "")
target_include_directories(puzzlesolve_c INTERFACE $<TARGET_PROPERTY:puzzlesolve,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(puzzlesolve_c PRIVATE Threads::Threads)
if(WIN32)
  file(READ include/puzzlesolve/puzzlesolve.h c_header)
  string(REGEX MATCHALL "puzzlesolve_[a-z_]+\\(" functions "${c_header}")
  string(REGEX REPLACE "\\(;?" "\n" functions "${functions}")
  file(CONFIGURE OUTPUT exports.def CONTENT "EXPORTS\n${functions}")
  target_sources(puzzlesolve_c PRIVATE ${PROJECT_BINARY_DIR}/exports.def)
elseif(APPLE)
  if(CMAKE_HOST_APPLE) # zig's linker takes no such list
    target_link_options(puzzlesolve_c PRIVATE LINKER:-exported_symbols_list,${PROJECT_SOURCE_DIR}/src/capi/exports.list)
  endif()
else()
  target_link_options(puzzlesolve_c PRIVATE LINKER:--version-script=${PROJECT_SOURCE_DIR}/src/capi/exports.map)
endif()
# Its floors' headers, for the command, the tests and the benchmarks.
add_library(puzzlesolve_internals INTERFACE)
target_link_libraries(puzzlesolve_internals INTERFACE puzzlesolve_library puzzlesolve)

if(NOT PUZZLESOLVE_CLI)
  return()
endif()

puzzlesolve_floor(src/cli STATIC internals EXCEPT "/(main|ranks|write_manuals).cpp")
puzzlesolve_cold(puzzlesolve_cli)
target_link_libraries(puzzlesolve_cli PRIVATE puzzlesolve_cxxopts)
target_compile_definitions(puzzlesolve_cli PUBLIC PUZZLESOLVE_VERSION="${PROJECT_VERSION}")

add_executable(puzzlesolve_command src/cli/main.cpp src/cli/ranks.cpp)
puzzlesolve_target(puzzlesolve_command)
puzzlesolve_cold(puzzlesolve_command)
set_target_properties(puzzlesolve_command PROPERTIES OUTPUT_NAME puzzlesolve)
target_link_libraries(puzzlesolve_command PRIVATE puzzlesolve_cli)
if(PUZZLESOLVE_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI REQUIRED COMPONENTS CXX)
  target_sources(puzzlesolve_command PRIVATE src/solver/mpi_cluster.cpp)
  target_link_libraries(puzzlesolve_command PRIVATE MPI::MPI_CXX)
else()
  target_sources(puzzlesolve_command PRIVATE src/solver/no_cluster.cpp)
endif()

add_custom_target(puzzlesolve_installed DEPENDS puzzlesolve_command puzzlesolve_c)
if(NOT CMAKE_CROSSCOMPILING)
  add_executable(write_manuals src/cli/write_manuals.cpp)
  puzzlesolve_target(write_manuals)
  puzzlesolve_cold(write_manuals)
  target_link_libraries(write_manuals PRIVATE puzzlesolve_cli)
  add_custom_command(OUTPUT puzzlesolve.1 puzzlesolve.bash _puzzlesolve
                     COMMAND write_manuals ${PROJECT_BINARY_DIR} DEPENDS write_manuals)
  add_custom_target(puzzlesolve_manuals ALL DEPENDS puzzlesolve.1)
  add_dependencies(puzzlesolve_installed puzzlesolve_manuals)
endif()
