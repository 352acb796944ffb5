# The library: the algorithms' headers, and the puzzles.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "kernels/avx")
add_library(puzzlesolve STATIC ${sources})
add_library(puzzlesolve::puzzlesolve ALIAS puzzlesolve)
puzzlesolve_target(puzzlesolve)
set_target_properties(puzzlesolve PROPERTIES POSITION_INDEPENDENT_CODE ON
                      VISIBILITY_INLINES_HIDDEN ON)
# The kernels have their own flags, and the rest here is where the inliner's budget matters.
file(GLOB apart lloyd/kernels/avx*.cpp lloyd/kernels/scalar.cpp lloyd/solving/*_engines.cpp water/water.cpp
     lloyd/large/guided_beam.cpp)
set_source_files_properties(${apart} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_options(puzzlesolve PRIVATE -fno-semantic-interposition
                       # A project that embeds this one without a build type still gets a fast solver.
                       $<$<CONFIG:>:-O2>)
target_include_directories(puzzlesolve
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
         $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE .)
target_link_libraries(puzzlesolve PUBLIC Threads::Threads
                      PRIVATE $<BUILD_INTERFACE:puzzlesolve_xxhash>)

if(PUZZLESOLVE_X86)
  target_sources(puzzlesolve PRIVATE lloyd/kernels/avx2.cpp lloyd/kernels/avx512.cpp)
  target_compile_definitions(puzzlesolve PRIVATE PUZZLESOLVE_X86_KERNELS)
  set_source_files_properties(lloyd/kernels/avx2.cpp PROPERTIES COMPILE_OPTIONS -mavx2)
  set_source_files_properties(lloyd/kernels/avx512.cpp PROPERTIES
                              COMPILE_OPTIONS "-mavx512f;-mavx512bw")
endif()

# For the command, the tests and the benchmarks, which also use the headers that are not installed.
add_library(puzzlesolve_internals INTERFACE)
target_include_directories(puzzlesolve_internals INTERFACE .)
target_link_libraries(puzzlesolve_internals INTERFACE puzzlesolve)
