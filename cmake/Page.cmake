# The target `page`: the engine as WebAssembly, then the site, into share/reckon in the build folder.
set(web ${PROJECT_SOURCE_DIR}/web)
set(wasm_build ${PROJECT_BINARY_DIR}/wasm)
set(site ${PROJECT_BINARY_DIR}/share/reckon)

file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS src/* apps/wasm/* cmake/*)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS web/src/* web/public/* web/tools/*)
list(FILTER page_sources EXCLUDE REGEX "/engine/(wasm/|protocol.ts)")
file(GLOB page_settings web/*.html web/*.json web/*.ts)

# Debian's Emscripten finds its own JavaScript tools only through NODE_PATH.
set(emscripten_env ${CMAKE_COMMAND} -E env NODE_PATH=/usr/share/nodejs)
add_custom_command(OUTPUT ${wasm_build}/built
  COMMAND ${emscripten_env} emcmake ${CMAKE_COMMAND} -S ${PROJECT_SOURCE_DIR} -B ${wasm_build} -G ${CMAKE_GENERATOR}
    -DCMAKE_UNITY_BUILD=ON "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG" --log-level=WARNING
  COMMAND ${emscripten_env} ${CMAKE_COMMAND} --build ${wasm_build}
  COMMAND ${CMAKE_COMMAND} -E touch ${wasm_build}/built
  DEPENDS ${engine_sources}
  COMMENT "Compiling the engine to WebAssembly" USES_TERMINAL VERBATIM)

add_custom_command(OUTPUT ${web}/node_modules/.package-lock.json
  COMMAND npm ci --no-audit --no-fund
  DEPENDS ${web}/package-lock.json WORKING_DIRECTORY ${web}
  COMMENT "Installing the page's npm packages into web/node_modules" VERBATIM)

# The page's types are the engine's own, so a field that was renamed on one side only stops the build.
set(protocol ${PROJECT_BINARY_DIR}/protocol.ts)
add_custom_command(OUTPUT ${protocol} COMMAND reckon describe typescript > ${protocol} DEPENDS reckon VERBATIM)

add_custom_command(OUTPUT ${site}/index.html
  COMMAND ${CMAKE_COMMAND} -E copy ${protocol} ${web}/src/engine/
  COMMAND npm exec --no tsc
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${wasm_build}/modules ${web}/src/engine/wasm
  COMMAND npm run --silent build -- --outDir ${site} --emptyOutDir --logLevel warn
  DEPENDS ${wasm_build}/built ${protocol} ${web}/node_modules/.package-lock.json ${page_sources} ${page_settings}
  WORKING_DIRECTORY ${web}
  COMMENT "Building the page" VERBATIM)

# The npm package's module, from the same objects.
add_custom_target(whole_engine
  COMMAND ${emscripten_env} ${CMAKE_COMMAND} --build ${wasm_build} --target reckon_wasm VERBATIM)

find_program(emscripten emcmake NO_CACHE)
find_program(npm npm NO_CACHE)
if(emscripten AND npm)
  add_custom_target(page ALL DEPENDS ${site}/index.html)
else()
  message(STATUS "Without Emscripten and npm the page is not built by default")
  add_custom_target(page DEPENDS ${site}/index.html)
endif()

add_dependencies(whole_engine page)

install(DIRECTORY ${site} DESTINATION ${CMAKE_INSTALL_DATADIR} OPTIONAL)
