# Built on request: cmake --build build --target benchmarks

add_executable(baseline EXCLUDE_FROM_ALL baseline.cpp)
add_executable(bench EXCLUDE_FROM_ALL bench.cpp blocks.cpp clusters.cpp large.cpp limits.cpp optimal.cpp
               proofs.cpp questions.cpp rules.cpp unproved.cpp walls.cpp)
add_executable(partitions EXCLUDE_FROM_ALL partitions.cpp)
foreach(program baseline bench partitions)
  puzzlesolve_target(${program})
endforeach()
target_link_libraries(bench PRIVATE puzzlesolve_internals puzzlesolve_sandbox)
target_link_libraries(partitions PRIVATE puzzlesolve_internals)

add_custom_target(benchmarks DEPENDS baseline bench partitions puzzlesolve_command)
