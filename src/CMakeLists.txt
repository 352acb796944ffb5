# The command.

foreach(asset page.css player.html player.js)
  string(MAKE_C_IDENTIFIER ${asset} name)
  file(READ formats/assets/${asset} ${name})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS formats/assets/${asset})
endforeach()
configure_file(formats/assets/assets.cpp.in assets.cpp @ONLY)

file(GLOB sources CONFIGURE_DEPENDS arguments/*.cpp commands/*.cpp formats/*.cpp io/*.cpp jobs/*.cpp)
add_library(puzzlesolve_cli STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/assets.cpp)
puzzlesolve_target(puzzlesolve_cli)
target_include_directories(puzzlesolve_cli PUBLIC .)
target_compile_definitions(puzzlesolve_cli PUBLIC PUZZLESOLVE_VERSION="${PROJECT_VERSION}")
target_link_libraries(puzzlesolve_cli PUBLIC puzzlesolve_internals puzzlesolve_fmt
                      PRIVATE puzzlesolve_cxxopts)

add_executable(puzzlesolve_command main.cpp)
puzzlesolve_target(puzzlesolve_command)
set_target_properties(puzzlesolve_command PROPERTIES OUTPUT_NAME puzzlesolve)
target_link_libraries(puzzlesolve_command PRIVATE puzzlesolve_cli)
if(PUZZLESOLVE_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI REQUIRED COMPONENTS CXX)
  target_sources(puzzlesolve_command PRIVATE cluster/mpi_cluster.cpp)
  target_link_libraries(puzzlesolve_command PRIVATE MPI::MPI_CXX)
else()
  target_sources(puzzlesolve_command PRIVATE cluster/no_cluster.cpp)
endif()

if(NOT CMAKE_CROSSCOMPILING)
  add_executable(write_manuals write_manuals.cpp)
  puzzlesolve_target(write_manuals)
  target_link_libraries(write_manuals PRIVATE puzzlesolve_cli)
  add_custom_command(OUTPUT puzzlesolve.1 puzzlesolve.bash _puzzlesolve
                     COMMAND write_manuals ${CMAKE_CURRENT_BINARY_DIR} DEPENDS write_manuals)
  add_custom_target(puzzlesolve_manuals ALL DEPENDS puzzlesolve.1)
endif()
