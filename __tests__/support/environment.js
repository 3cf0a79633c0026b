// Jest's sandbox answers each read of a global, such as `Map` or `Math`, through a proxy, which keeps the compiler from
// optimising any code that makes one. A constant of the same name is found first.
import { runInContext, runInNewContext } from 'node:vm'
import { TestEnvironment } from 'jest-environment-node'

const BUILT_INS = runInNewContext('Object.getOwnPropertyNames(globalThis)').filter(
  (name) => /^[A-Z]/.test(name) && Object.getOwnPropertyDescriptor(globalThis, name).configurable,
)

export default class extends TestEnvironment {
  async setup() {
    await super.setup()
    runInContext(`const { ${BUILT_INS.join(', ')} } = globalThis`, this.context)
  }
}
