# The fuzzer has its own copy of the readers, whose branches it must see.
set(lloyd ${PROJECT_SOURCE_DIR}/puzzles/lloyd)
set(support ${PROJECT_SOURCE_DIR}/src/support)
file(GLOB reader CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/input/*.cpp ${lloyd}/text/*.cpp)
add_executable(reader_fuzzer reader_fuzzer.cpp ${reader} ${PROJECT_SOURCE_DIR}/src/model/written_moves.cpp
               ${lloyd}/rules/board.cpp ${lloyd}/rules/open_goal.cpp ${lloyd}/rules/solvability.cpp
               ${support}/files.cpp ${support}/input.cpp ${support}/unicode.cpp ${support}/words.cpp)
puzzlesolve_target(reader_fuzzer)
target_include_directories(reader_fuzzer PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(reader_fuzzer PRIVATE puzzlesolve_search puzzlesolve_json puzzlesolve_utfcpp)
target_compile_options(reader_fuzzer PRIVATE -fsanitize=fuzzer)
target_link_options(reader_fuzzer PRIVATE -fsanitize=fuzzer)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/corpus)
add_test(NAME fuzzer COMMAND reader_fuzzer -seed=1 -runs=300 corpus ${PROJECT_SOURCE_DIR}/puzzles/lloyd/samples
         ${CMAKE_CURRENT_SOURCE_DIR}/seeds)
