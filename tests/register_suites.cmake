# CTest runs this to make a test of each doctest suite in the program `binary`, so that none can be
# forgotten. A suite that prints "SKIPPED:" is listed as not run.
execute_process(COMMAND ${binary} --list-test-suites --no-skip --no-version
                OUTPUT_VARIABLE listing RESULT_VARIABLE failure)
string(REGEX MATCHALL "\n[a-z][a-z0-9_]*" suites "${listing}")
if(failure OR NOT suites)
  message(FATAL_ERROR "${binary} lists no suites; build it first")
endif()
foreach(line IN LISTS suites)
  string(STRIP ${line} suite)
  add_test(${suite} ${binary} --test-suite=${suite})
  set_tests_properties(${suite} PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED:|test cases: +0 " TIMEOUT 900)
endforeach()
list(JOIN suites "," all)
string(REPLACE "\n" "" all ${all})
add_test(in_no_suite ${binary} --test-suite-exclude=${all})
if(suites MATCHES published)
  set_tests_properties(published lengthy PROPERTIES COST 100)
endif()
