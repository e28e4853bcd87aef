# One module for each game, so that a visitor downloads only the game they open.
foreach(game plate target mathem)
  add_executable(${game}_wasm engine.cpp)
  reckon_configure(${game}_wasm reckon_api)
  target_compile_definitions(${game}_wasm PRIVATE RECKON_METHODS=${game}_methods)
  set_target_properties(${game}_wasm PROPERTIES
    OUTPUT_NAME ${game} SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/modules)
  target_link_options(${game}_wasm PRIVATE -fwasm-exceptions --no-entry
    -sMODULARIZE=1 -sEXPORT_ES6=1 -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH=1 -sWASM_BIGINT
    -sEXPORTED_FUNCTIONS=_engine_call,_malloc,_free -sEXPORTED_RUNTIME_METHODS=allocateUTF8,UTF8ToString)
endforeach()

# Download size matters more than speed in the JSON layer.
target_compile_options(reckon_api PRIVATE -Oz)
