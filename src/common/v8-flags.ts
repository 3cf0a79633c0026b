/**
 * A run is over in seconds, which is too soon to repay the time that V8 takes to inline deeply, or to optimise the
 * WebAssembly with which `fetch` parses HTTP.
 */
export const SHORT_RUN_FLAGS = '--max-inlined-bytecode-size=30 --wasm-tiering-budget=2000000000'
