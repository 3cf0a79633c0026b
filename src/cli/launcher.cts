#!/usr/bin/env node
// Compiling the bundle is half of a small lint. From version 22 on, Node keeps the result, and checks it before use.

const { enableCompileCache } = process.getBuiltinModule('node:module') as { enableCompileCache?: () => unknown }
enableCompileCache?.()
module.require('./main.js')
