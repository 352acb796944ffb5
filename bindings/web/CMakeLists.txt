# The WebAssembly, and a module that holds Emscripten's loader and then api.js.
add_executable(puzzlesolve_web bridge.cpp)
puzzlesolve_target(puzzlesolve_web)
target_link_libraries(puzzlesolve_web PRIVATE puzzlesolve puzzlesolve_json)
# The moves of a rule file are listed by its own reader.
target_include_directories(puzzlesolve_web PRIVATE $<TARGET_PROPERTY:puzzlesolve_puzzles,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(puzzlesolve_web PRIVATE puzzlesolve_fmt)
set(api ${CMAKE_CURRENT_SOURCE_DIR}/api.js)
set_target_properties(puzzlesolve_web PROPERTIES OUTPUT_NAME puzzlesolve LINK_DEPENDS ${api})
# api.js reads the WebAssembly itself, as bundlers stumble over the loader's code for Node.
# Above -O1 the link runs Binaryen, which conda-forge has only in a version too old for its Emscripten.
target_link_options(puzzlesolve_web PRIVATE --no-entry --extern-post-js=${api} -O1 -g0
  --js-library=${CMAKE_CURRENT_SOURCE_DIR}/progress.js
  LINKER:--strip-all,--compress-relocations
  -sMODULARIZE -sEXPORT_ES6 -sEXPORT_NAME=createCore -sENVIRONMENT=web
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sFILESYSTEM=0 -sASSERTIONS=0
  -sEXPORTED_FUNCTIONS=_call,_free -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString)
# These hold the searches. The other floors are compiled for size alone.
foreach(floor tables puzzles)
  target_compile_options(puzzlesolve_${floor} PRIVATE -Os)
endforeach()
configure_file(package.json.in ${PROJECT_BINARY_DIR}/package.json @ONLY)
