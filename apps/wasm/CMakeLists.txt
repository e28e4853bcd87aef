# The engine as WebAssembly. A visitor waits for every byte, so all of it is compiled for size but the searches.
set(searches "/search/|^src/target/(countdown/)?[a-z_]+\\.cpp$")
# What a plate can be dealt and typed on without: proofs about irrational and giant numbers, judging, solving, teaching
# and old saves.
set(needed_later /number/ "/expr/(mathml|working)" "/plate/(game/judge|solver|teach)" "/api/plate/(check|deal|solve)"
  /version_1)
list(JOIN needed_later "|" needed_later)
set(needed_first "/number/(display|integer|rational|real)\\.cpp|/shapes\\.cpp")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src/*.cpp)
list(FILTER sources EXCLUDE REGEX "/schema/|/api/library/")
foreach(part first_code later_code search_code)
  add_library(${part} STATIC)
  reckon_configure(${part})
  set_target_properties(${part} PROPERTIES UNITY_BUILD_MODE GROUP)
  target_compile_options(${part} PRIVATE $<IF:$<STREQUAL:${part},search_code>,-Os,-Oz>)
endforeach()
foreach(source IN LISTS sources)
  if(source MATCHES ${needed_first})
    set(part first_code)
  elseif(source MATCHES ${searches})
    set(part search_code)
  elseif(source MATCHES ${needed_later})
    set(part later_code)
  else()
    set(part first_code)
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
    # Later versions of Emscripten would give only 64 KiB, which the deepest answers overflow.
    -sTOTAL_STACK=1048576
    -sEXPORTED_FUNCTIONS=_engine_request,_engine_answer,_engine_reply_size)
endfunction()

set(all_code first_code later_code search_code)

# One module for each game, so that a visitor downloads only the game they open.
# `together` holds several, and is fetched only for a challenge or a class.
foreach(game plate digits target mathem together)
  reckon_module(${game} ${game} modules ${all_code})
endforeach()

# A newcomer starts on this one. Each function that it lacks is an import, which throws when it is called. Calls are
# pure, so the page then makes that call again on the whole module, which it fetches soon in any case.
reckon_module(first_plate plate modules first_code)
target_link_options(first_plate_wasm PRIVATE -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0
  -sMALLOC=emmalloc)

# Every game in one, for the npm package.
reckon_module(reckon all package ${all_code})
set_target_properties(reckon_wasm PROPERTIES EXCLUDE_FROM_ALL ON)
