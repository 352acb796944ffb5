# The fuzzer has its own copy of the readers, whose branches it must see.
set(patterns src/input/* src/model/moves/* src/support/* src/support/os/posix puzzles/*/text/*
    puzzles/water/transfer_text puzzles/blocks/playback puzzles/blocks/tray puzzles/rules/logic/* puzzles/rules/rule_playback
    puzzles/lloyd/space/board puzzles/lloyd/space/cell_graph puzzles/lloyd/space/open_goal
    puzzles/lloyd/space/solvability puzzles/lloyd/graph/orbits puzzles/lloyd/graph/reachability
    puzzles/lloyd/graph/rooms puzzles/lloyd/graph/slider)
list(TRANSFORM patterns REPLACE ".+" "${PROJECT_SOURCE_DIR}/\\0.cpp")
file(GLOB readers CONFIGURE_DEPENDS ${patterns})
add_executable(reader_fuzzer reader_fuzzer.cpp ${readers})
puzzlesolve_target(reader_fuzzer)
target_include_directories(reader_fuzzer PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src
                           ${PROJECT_BINARY_DIR}/made)
target_link_libraries(reader_fuzzer PRIVATE puzzlesolve_search puzzlesolve_json puzzlesolve_utfcpp puzzlesolve_xxhash)
target_compile_options(reader_fuzzer PRIVATE -O2 -fsanitize=fuzzer)
target_link_options(reader_fuzzer PRIVATE -fsanitize=fuzzer)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/corpus)
file(GLOB samples ${PROJECT_SOURCE_DIR}/puzzles/*/samples)
# Without the entropic schedule, which takes most of the time on so many branches.
add_test(NAME fuzzer COMMAND reader_fuzzer -seed=1 -entropic=0 -runs=50000 -max_len=300 corpus ${samples} ${CMAKE_CURRENT_SOURCE_DIR}/seeds)
