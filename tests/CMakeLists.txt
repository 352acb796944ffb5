add_library(puzzlesolve_sandbox STATIC support/sandbox.cpp)
puzzlesolve_target(puzzlesolve_sandbox)
target_include_directories(puzzlesolve_sandbox PUBLIC .)
target_compile_definitions(puzzlesolve_sandbox PUBLIC PUZZLESOLVE_BINARY_DIR="${PROJECT_BINARY_DIR}")

file(GLOB sources CONFIGURE_DEPENDS library/*.cpp puzzles/*.cpp command/*.cpp)
add_executable(puzzlesolve_tests support/main.cpp ${sources})
puzzlesolve_target(puzzlesolve_tests)
set_target_properties(puzzlesolve_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 7)  # two even groups
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_OPTIONS -O0)
target_link_libraries(puzzlesolve_tests PRIVATE puzzlesolve_cli puzzlesolve_sandbox puzzlesolve_doctest)
target_compile_definitions(puzzlesolve_tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS
                           PUZZLESOLVE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           PUZZLESOLVE_SHARED_DIR="${PUZZLESOLVE_SHARED_DIR}")
add_dependencies(puzzlesolve_tests puzzlesolve_command)

set(suites exhaustive kernels stored limits large laws library reader command tools)
if(PUZZLESOLVE_SHARED_DIR)
  list(PREPEND suites published)
endif()
foreach(suite IN LISTS suites)
  add_test(NAME ${suite} COMMAND puzzlesolve_tests --test-suite=${suite})
  set_tests_properties(${suite} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 " TIMEOUT 900)
endforeach()

# A script exits with 77 where the program that it needs is missing.
set(scripts docs player)
if(PUZZLESOLVE_MPI)
  list(APPEND scripts mpi)
endif()
foreach(script IN LISTS scripts)
  add_test(NAME ${script} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/${script}.sh ${PROJECT_BINARY_DIR})
  set_tests_properties(${script} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300)
endforeach()

if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND PUZZLESOLVE_SANITIZE MATCHES address)
  # The reader is compiled again here, so that the fuzzer sees its branches.
  set(puzzles ${PROJECT_SOURCE_DIR}/puzzles)
  file(GLOB reader ${puzzles}/lloyd/text/*.cpp ${puzzles}/lloyd/rules/board.cpp
       ${puzzles}/lloyd/rules/solvability.cpp ${puzzles}/common/encoding.cpp ${puzzles}/common/words.cpp)
  add_executable(reader_fuzzer EXCLUDE_FROM_ALL fuzz/reader_fuzzer.cpp ${reader})
  puzzlesolve_target(reader_fuzzer)
  target_compile_options(reader_fuzzer PRIVATE -fsanitize=fuzzer)
  target_include_directories(reader_fuzzer PRIVATE ${puzzles} ${PROJECT_SOURCE_DIR}/include)
  target_link_options(reader_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
