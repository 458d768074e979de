find_package(doctest REQUIRED)
find_path(BOOST_MATH_INCLUDE boost/math/special_functions/beta.hpp REQUIRED)

file(GLOB suites CONFIGURE_DEPENDS core/*.cpp)
add_executable(core-tests ${suites})
target_link_libraries(core-tests PRIVATE social_bandits::core doctest::doctest)
target_include_directories(core-tests SYSTEM PRIVATE ${BOOST_MATH_INCLUDE})
target_compile_definitions(core-tests PRIVATE
  BOOST_MATH_STANDALONE
  BOOST_MATH_PROMOTE_DOUBLE_POLICY=false
  # Suites that are compiled as one share line numbers, by which doctest would name their cases under Clang 22.
  DOCTEST_COUNTER=__COUNTER__
  DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures"
)
set_target_properties(core-tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 9)
# doctest's implementation is compiled by a macro that must come before its header.
set_source_files_properties(core/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# The time goes into the library, and the suites compile much faster this way.
target_compile_options(core-tests PRIVATE -O1)
add_test(NAME core COMMAND core-tests)

add_executable(native-engine native/native_engine.cpp)
target_link_libraries(native-engine PRIVATE social_bandits::core)

add_executable(textbook-thompson EXCLUDE_FROM_ALL bench/textbook_thompson.cpp)
target_compile_features(textbook-thompson PRIVATE cxx_std_20)
target_compile_options(textbook-thompson PRIVATE -O3 -march=native)

option(SOCIAL_BANDITS_FUZZER "Link the scenario reader's harness with libFuzzer" OFF)
if(SOCIAL_BANDITS_FUZZER)
  add_executable(fuzz-scenario native/fuzz_scenario.cpp)
  target_link_options(fuzz-scenario PRIVATE -fsanitize=fuzzer)
else()
  add_library(fuzz-scenario OBJECT native/fuzz_scenario.cpp)
endif()
target_link_libraries(fuzz-scenario PRIVATE social_bandits::core)

# A test builds this against the installed package. Here it is only compiled, so that the linters see it.
add_library(package-example OBJECT EXCLUDE_FROM_ALL cmake-package/example.cpp)
target_link_libraries(package-example PRIVATE social_bandits::core)
