# The tests of the command run it through bash and Linux's own tools. Other systems get the rest.
set(helpers helpers/sketches.cpp helpers/texts.cpp)
file(GLOB sources CONFIGURE_DEPENDS library/*.cpp puzzles/*.cpp command/*.cpp)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  list(APPEND helpers helpers/sandbox.cpp)
  set(scripts docs player)
else()
  list(FILTER sources EXCLUDE REGEX "/command/|/(machine|public_solver|shortening)_test")
endif()

add_library(puzzlesolve_sandbox STATIC ${helpers})
puzzlesolve_target(puzzlesolve_sandbox)
target_include_directories(puzzlesolve_sandbox PUBLIC .)
target_link_libraries(puzzlesolve_sandbox PRIVATE puzzlesolve_support)
target_compile_definitions(puzzlesolve_sandbox PUBLIC PUZZLESOLVE_BINARY_DIR="${PROJECT_BINARY_DIR}")

if(CMAKE_CROSSCOMPILING)
  # For an emulator: the sizes for slow builds, and on Linux only what differs on another processor.
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    set(sources puzzles/kernels_test.cpp)
  endif()
  add_compile_definitions(PUZZLESOLVE_SANITIZED)
endif()
# The toy puzzle of the manual is compiled as it stands there.
set(manual ${PROJECT_SOURCE_DIR}/docs/architecture.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${manual})
file(READ ${manual} toy)
string(REGEX REPLACE ".*```cpp(.*)```.*" "\\1" toy "${toy}")
file(CONFIGURE OUTPUT toy.cpp CONTENT "${toy}" @ONLY)

add_executable(puzzlesolve_tests helpers/main.cpp ${sources} ${CMAKE_CURRENT_BINARY_DIR}/toy.cpp)
puzzlesolve_target(puzzlesolve_tests)
# More would cost the compiler longer than it saves the tests.
target_compile_options(puzzlesolve_tests PRIVATE $<$<CONFIG:Release>:-O1>)
set_source_files_properties(helpers/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_OPTIONS -O0)
target_link_libraries(puzzlesolve_tests PRIVATE puzzlesolve_cli puzzlesolve_sandbox puzzlesolve_doctest)
target_compile_definitions(puzzlesolve_tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS
                           PUZZLESOLVE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           PUZZLESOLVE_SHARED_DIR="${PUZZLESOLVE_SHARED_DIR}")
add_dependencies(puzzlesolve_tests puzzlesolve_command)

add_executable(c_client EXCLUDE_FROM_ALL bindings/c_client.cpp)
puzzlesolve_target(c_client)
target_link_libraries(c_client PRIVATE puzzlesolve)

set(registration ${CMAKE_CURRENT_BINARY_DIR}/suites.cmake)
file(GENERATE OUTPUT ${registration} CONTENT
     "set(binary \"$<TARGET_FILE:puzzlesolve_tests>\")\ninclude(\"${CMAKE_CURRENT_SOURCE_DIR}/register_suites.cmake\")\n")
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${registration})

# A script exits with 77 where the program that it needs is missing.
if(PUZZLESOLVE_MPI)
  list(APPEND scripts mpi)
  target_compile_definitions(puzzlesolve_tests PRIVATE PUZZLESOLVE_MPI)
endif()
foreach(script IN LISTS scripts)
  add_test(NAME ${script} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/${script}.sh ${PROJECT_BINARY_DIR})
  set_tests_properties(${script} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300)
endforeach()

if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND PUZZLESOLVE_SANITIZE MATCHES address)
  add_subdirectory(fuzz)
endif()
