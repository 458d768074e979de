cmake_minimum_required(VERSION 3.25)

file(READ package.json manifest)
string(JSON version GET "${manifest}" version)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS package.json)
project(social_bandits VERSION ${version} LANGUAGES CXX)

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
# Designated initialisers leave fields out on purpose.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)

find_package(xsimd 14 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

add_subdirectory(core)

option(SOCIAL_BANDITS_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
if(EMSCRIPTEN)
  add_subdirectory(bindings/embind)
elseif(SOCIAL_BANDITS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
