# Built on request: cmake --build build --target train_beam

add_executable(train_beam EXCLUDE_FROM_ALL train_beam.cpp)
puzzlesolve_target(train_beam)
target_link_libraries(train_beam PRIVATE puzzlesolve_internals)
