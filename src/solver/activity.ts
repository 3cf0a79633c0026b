const DECAY = 0.95
const RESCALE_ABOVE = 1e100

/** Ranks variables by how recently and how often they took part in a conflict (VSIDS), and queues those that did. */
export class Activity {
  private readonly scores: number[] = []
  private increment = 1
  /** A binary max-heap of variables. `positions` has each one's index in it, or -1. */
  private readonly heap: number[] = []
  private readonly positions: number[] = []

  scoreOf(variable: number): number {
    return variable < this.scores.length ? this.scores[variable]! : 0
  }

  bump(variable: number): void {
    while (this.scores.length <= variable) {
      this.scores.push(0)
      this.positions.push(-1)
    }
    if ((this.scores[variable]! += this.increment) > RESCALE_ABOVE) this.rescale()
    if (this.positions[variable]! >= 0) this.siftUp(variable, this.positions[variable]!)
  }

  decay(): void {
    if ((this.increment /= DECAY) > RESCALE_ABOVE) this.rescale()
  }

  enqueue(variable: number): void {
    if (this.scoreOf(variable) > 0 && this.positions[variable]! < 0) this.siftUp(variable, this.heap.length)
  }

  /** The most active queued variable, or -1. */
  dequeue(): number {
    const { heap } = this
    if (heap.length === 0) return -1
    const top = heap[0]!
    const last = heap.pop()!
    this.positions[top] = -1
    if (last !== top) this.siftDown(last)
    return top
  }

  clearQueue(): void {
    while (this.heap.length > 0) this.positions[this.heap.pop()!] = -1
  }

  private rescale(): void {
    for (let i = 0; i < this.scores.length; i++) this.scores[i]! /= RESCALE_ABOVE
    this.increment /= RESCALE_ABOVE
  }

  private siftUp(variable: number, from: number): void {
    let at = from
    while (at > 0) {
      const parent = (at - 1) >> 1
      if (this.scores[this.heap[parent]!]! >= this.scores[variable]!) break
      this.place(this.heap[parent]!, at)
      at = parent
    }
    this.place(variable, at)
  }

  private siftDown(variable: number): void {
    const { heap, scores } = this
    let at = 0
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && scores[heap[child + 1]!]! > scores[heap[child]!]!) child++
      if (scores[heap[child]!]! <= scores[variable]!) break
      this.place(heap[child]!, at)
      at = child
    }
    this.place(variable, at)
  }

  private place(variable: number, at: number): void {
    this.heap[at] = variable
    this.positions[variable] = at
  }
}
