#!/usr/bin/env node
"use strict";
// Compiling the bundle is half of a small lint. From version 22 on, Node keeps the result, and checks it before use.
const { enableCompileCache } = process.getBuiltinModule('node:module');
enableCompileCache?.();
module.require('./main.js');
