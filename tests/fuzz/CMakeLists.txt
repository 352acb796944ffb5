# The fuzzer has its own copy of the readers, whose branches it must see.
set(puzzles ${PROJECT_SOURCE_DIR}/puzzles)
set(support ${PROJECT_SOURCE_DIR}/src/support)
file(GLOB readers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/input/*.cpp ${puzzles}/*/text/*.cpp)
add_executable(reader_fuzzer reader_fuzzer.cpp ${readers} ${PROJECT_SOURCE_DIR}/src/model/written_moves.cpp
               ${puzzles}/lloyd/rules/board.cpp ${puzzles}/lloyd/rules/cell_graph.cpp
               ${puzzles}/lloyd/rules/open_goal.cpp ${puzzles}/lloyd/rules/solvability.cpp
               ${puzzles}/lloyd/graph/orbits.cpp ${puzzles}/lloyd/graph/reachability.cpp
               ${puzzles}/lloyd/graph/rooms.cpp ${puzzles}/lloyd/graph/slider.cpp
               ${puzzles}/blocks/playback.cpp ${puzzles}/blocks/tray.cpp
               ${support}/files.cpp ${support}/input.cpp ${support}/unicode.cpp ${support}/words.cpp)
puzzlesolve_target(reader_fuzzer)
target_include_directories(reader_fuzzer PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src
                           ${PROJECT_BINARY_DIR}/made)
target_link_libraries(reader_fuzzer PRIVATE puzzlesolve_search puzzlesolve_json puzzlesolve_utfcpp)
target_compile_options(reader_fuzzer PRIVATE -fsanitize=fuzzer)
target_link_options(reader_fuzzer PRIVATE -fsanitize=fuzzer)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/corpus)
file(GLOB samples ${puzzles}/*/samples)
add_test(NAME fuzzer COMMAND reader_fuzzer -seed=1 -runs=300 corpus ${samples} ${CMAKE_CURRENT_SOURCE_DIR}/seeds)
