/**
 * Flags for V8. A run is over in seconds, which is too soon to repay the time that it takes to inline deeply, to optimise
 * code that is only warm, or to optimise the WebAssembly with which `fetch` parses HTTP.
 */
export function shortRunFlags(nodeVersion: string): string {
  const flags = '--max-inlined-bytecode-size=30 --wasm-tiering-budget=2000000000'
  // Later versions complain of this one, and have a cheaper compiler for warm code.
  return nodeVersion.startsWith('20.') ? `${flags} --interrupt-budget=400000` : flags
}
