# Compiler settings for this project's own targets.

if(CMAKE_OSX_ARCHITECTURES MATCHES ";")
  message(FATAL_ERROR "Each processor has kernels of its own: build for one at a time, and join them with lipo")
elseif(CMAKE_OSX_ARCHITECTURES)
  set(CMAKE_SYSTEM_PROCESSOR ${CMAKE_OSX_ARCHITECTURES})
endif()
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  set(PUZZLESOLVE_X86 ON)
endif()

if(EMSCRIPTEN)
  # Counts have 64 bits and sizes 32 here, but the memory limit keeps each count that is a size small.
  add_compile_options(-msimd128 -fwasm-exceptions -Wno-unused-command-line-argument)
  set(PUZZLESOLVE_QUIET -Wno-shorten-64-to-32)
  add_link_options(-fwasm-exceptions)
  # A trial link would first compile system libraries that nothing here uses.
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
endif()

# Most of a file's time goes on its headers. Only an optimiser does worse in large groups.
if(CMAKE_BUILD_TYPE STREQUAL None)
  set(PUZZLESOLVE_GROUP_SIZE 40)
else()
  set(PUZZLESOLVE_GROUP_SIZE 24)
endif()

function(puzzlesolve_target target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF
                        UNITY_BUILD ${PUZZLESOLVE_UNITY} UNITY_BUILD_BATCH_SIZE ${PUZZLESOLVE_GROUP_SIZE})
  if(MSVC)
    # 5030 and 4068 are for the attributes and pragmas of other compilers.
    target_compile_options(${target} PRIVATE /utf-8 /permissive- /Zc:__cplusplus
                           /bigobj /fp:precise /wd5030 /wd4068)
    return()
  endif()
  if(MINGW)
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wa,-mbig-obj>)
    target_link_options(${target} PRIVATE -static) # so that no DLL need stand beside it
  endif()
  # Without fused multiply-adds, every processor rounds alike, and so makes the same choices.
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast -Wnon-virtual-dtor
    -ffp-contract=off ${PUZZLESOLVE_QUIET}
    $<$<BOOL:${PUZZLESOLVE_WERROR}>:-Werror>
    # Every x86-64 processor since 2011 counts bits and shuffles bytes; the rest is chosen at run time.
    "$<$<BOOL:${PUZZLESOLVE_X86}>:-mpopcnt;-mssse3>"
    # g++ 12 sees overlaps in std::string's own code that are not there (its bug 105329).
        $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
    # g++ saves a tenth of its time if it collects no garbage below so many kilobytes.
    $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=700000>)
  if(PUZZLESOLVE_SANITIZE)
    target_compile_options(${target} PRIVATE
      -fsanitize=${PUZZLESOLVE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_compile_definitions(${target} PRIVATE PUZZLESOLVE_SANITIZED _GLIBCXX_ASSERTIONS)
    target_link_options(${target} PRIVATE -fsanitize=${PUZZLESOLVE_SANITIZE})
  endif()
endfunction()
