# One library for each layer. Each uses only lower layers, and the games do not know each other.
function(reckon_layer name)
  list(TRANSFORM ARGN PREPEND reckon_ OUTPUT_VARIABLE lower_layers)
  add_library(reckon_${name} STATIC)
  reckon_configure(reckon_${name} ${lower_layers})
  reckon_sources(reckon_${name} ${name})
  set_target_properties(reckon_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  if(PROJECT_IS_TOP_LEVEL)
    install(TARGETS reckon_${name} EXPORT reckon)
  endif()
endfunction()

reckon_layer(core)
reckon_layer(json core)
reckon_layer(number core)
reckon_layer(expr number core)
reckon_layer(play expr number core)
reckon_layer(plate play expr number json core)
reckon_layer(digits plate play expr number json core)
reckon_layer(target play expr number json core)
reckon_layer(mathem play core)
reckon_layer(together digits plate target play expr number json core)
reckon_layer(api together digits plate target mathem play json core)

# GCC stops inlining once a file has grown by 40%, and in these that comes before their hottest loops.
foreach(layer plate mathem)
  target_compile_options(reckon_${layer} PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=100>)
endforeach()

# Describes the methods to other languages. It is part of the program, not of the library.
add_library(reckon_schema STATIC EXCLUDE_FROM_ALL)
reckon_sources(reckon_schema schema)
reckon_configure(reckon_schema reckon_json reckon_core)
target_compile_options(reckon_schema PRIVATE $<$<CONFIG:Release>:-O1>)

target_compile_definitions(reckon_api PRIVATE RECKON_VERSION="${PROJECT_VERSION}")
target_include_directories(reckon_api INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(reckon_api INTERFACE cxx_std_17)
set_target_properties(reckon_api PROPERTIES EXPORT_NAME reckon)
add_library(reckon::reckon ALIAS reckon_api)
