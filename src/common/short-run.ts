/**
 * Flags for V8. A run is over in seconds, which is too soon to repay the time that it takes to inline deeply, or to
 * optimise the WebAssembly with which `fetch` parses HTTP. A process cannot exit until the latter is done.
 */
export const SHORT_RUN_FLAGS = '--max-inlined-bytecode-size=30 --wasm-tiering-budget=2000000000'
