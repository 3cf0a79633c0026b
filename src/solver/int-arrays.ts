const SLAB_LENGTH = 1 << 14

let slab = new ArrayBuffer(0)
let used = SLAB_LENGTH

/**
 * A zeroed array. A lint makes thousands of tiny solvers, and a buffer of its own for each array would cost more
 * than the solving, so small arrays are cut from a shared slab.
 */
export function ints(length: number): Int32Array {
  if (length > SLAB_LENGTH / 8) return new Int32Array(length)
  if (used + length > SLAB_LENGTH) {
    slab = new ArrayBuffer(SLAB_LENGTH * Int32Array.BYTES_PER_ELEMENT)
    used = 0
  }
  used += length
  return new Int32Array(slab, (used - length) * Int32Array.BYTES_PER_ELEMENT, length)
}

export function grown(array: Int32Array, length: number): Int32Array {
  const larger = ints(length)
  larger.set(array)
  return larger
}
