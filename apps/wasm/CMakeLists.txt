# The engine as WebAssembly. A visitor waits for every byte, so all of it is compiled for size but the searches. The
# lessons of Plates go with those, since a plate can be dealt and typed on without their tables.
set(searches "/search/|/plate/(solver|teach)|^src/target/(countdown/)?[a-z_]+\\.cpp$")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src/*.cpp)
list(FILTER sources EXCLUDE REGEX "/schema/|/api/library/")
foreach(part common_code search_code)
  add_library(${part} STATIC)
  reckon_configure(${part})
  set_target_properties(${part} PROPERTIES UNITY_BUILD_MODE GROUP)
  target_compile_options(${part} PRIVATE $<IF:$<STREQUAL:${part},search_code>,-Os,-Oz>)
endforeach()
foreach(source IN LISTS sources)
  set(part common_code)
  if(source MATCHES ${searches} AND NOT source MATCHES /shapes)
    set(part search_code)
  endif()
  target_sources(${part} PRIVATE ${PROJECT_SOURCE_DIR}/${source})
  # Each file pays for the standard headers, so there is one for each game and one for what they share. A module
  # links only those that it uses.
  set(group shared)
  if(source MATCHES "/(plate|digits|target|mathem|together)/")
    set(group ${CMAKE_MATCH_1})
  endif()
  set_source_files_properties(${PROJECT_SOURCE_DIR}/${source} PROPERTIES UNITY_GROUP ${group})
endforeach()

# A module needs none of Emscripten's JavaScript: web/src/engine/native.ts is all that it takes to run one.
function(reckon_module name methods folder)
  add_executable(${name}_wasm engine.cpp)
  reckon_configure(${name}_wasm ${ARGN})
  target_compile_options(${name}_wasm PRIVATE -Oz)
  target_compile_definitions(${name}_wasm PRIVATE RECKON_METHODS=${methods}_methods)
  set_target_properties(${name}_wasm PROPERTIES
    OUTPUT_NAME ${name} SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${folder})
  target_link_options(${name}_wasm PRIVATE $<$<CONFIG:Release>:-Oz> -fwasm-exceptions --no-entry
    -sSTANDALONE_WASM -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH
    # Inlining a large function into its one caller makes a module larger, and leaves less to cut from the first.
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20
    # Later versions of Emscripten would give only 64 KiB, which the deepest answers overflow.
    -sTOTAL_STACK=1048576
    -sEXPORTED_FUNCTIONS=_engine_request,_engine_answer,_engine_reply_size)
endfunction()

# One module for each game, so that a visitor downloads only the game they open.
# `together` holds several, and is fetched only for a challenge or a class.
foreach(game plate digits target mathem together)
  reckon_module(${game} ${game} modules common_code search_code)
endforeach()

# A newcomer starts on this one, once web/tools/firstEngine.ts has cut it down further. Each function that it lacks is
# an import, which throws when it is called.
reckon_module(first_plate plate modules/uncut common_code)
target_link_options(first_plate_wasm PRIVATE -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0
  -sMALLOC=emmalloc)

# Every game in one, for the npm package.
reckon_module(reckon all package common_code search_code)
set_target_properties(reckon_wasm PROPERTIES EXCLUDE_FROM_ALL ON)
