# Each dependency is used as headers only: the system's copy if there is one, or else a pinned
# release. So neither the installed library nor the command needs any of them at run time.

include(FetchContent)
find_package(Threads REQUIRED)

# Makes the target puzzlesolve_<name>, which gives the folder that holds <header>.
function(puzzlesolve_dependency name header repository tag include_folder)
  find_path(PUZZLESOLVE_${name}_INCLUDE_DIR ${header} PATH_SUFFIXES utf8cpp PATHS /usr/include
            CMAKE_FIND_ROOT_PATH_BOTH)
  set(folder ${PUZZLESOLVE_${name}_INCLUDE_DIR})
  if(NOT folder)
    message(STATUS "${header} was not found; fetching ${name} ${tag}")
    FetchContent_Declare(${name} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag}
                         GIT_SHALLOW ON SOURCE_SUBDIR headers-only)
    FetchContent_MakeAvailable(${name})
    set(folder ${${name}_SOURCE_DIR}/${include_folder})
  elseif(folder STREQUAL /usr/include)
    # It also has a C library's headers, which conda's compilers and cross-compilers must not see.
    string(REGEX REPLACE "[/.].*" "" stem ${header})
    file(GLOB parts RELATIVE ${folder} ${folder}/${stem} ${folder}/${stem}.h*)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/headers)
    foreach(part IN LISTS parts)
      file(CREATE_LINK ${folder}/${part} ${PROJECT_BINARY_DIR}/headers/${part} SYMBOLIC)
    endforeach()
    set(folder ${PROJECT_BINARY_DIR}/headers)
  endif()
  add_library(puzzlesolve_${name} INTERFACE)
  target_include_directories(puzzlesolve_${name} SYSTEM INTERFACE ${folder})
endfunction()

puzzlesolve_dependency(xxhash xxhash.h Cyan4973/xxHash v0.8.1 .)
puzzlesolve_dependency(fmt fmt/format.h fmtlib/fmt 11.2.0 include)
target_compile_definitions(puzzlesolve_fmt INTERFACE FMT_HEADER_ONLY)
puzzlesolve_dependency(json nlohmann/json.hpp nlohmann/json v3.11.3 single_include)
puzzlesolve_dependency(utfcpp utf8.h nemtrif/utfcpp v3.2.5 source)
if(PUZZLESOLVE_CLI)
  puzzlesolve_dependency(cxxopts cxxopts.hpp jarro2783/cxxopts v3.1.1 include)
  # Its regular expressions would take longer to set up than a small board takes to solve.
  target_compile_definitions(puzzlesolve_cxxopts INTERFACE CXXOPTS_NO_REGEX)
endif()
if(PUZZLESOLVE_CLI AND PUZZLESOLVE_TESTS)
  puzzlesolve_dependency(doctest doctest/doctest.h doctest/doctest v2.4.9 .)
endif()
