#!/usr/bin/env node
import { run } from './run.ts'

// Not awaited: a lazily loaded chunk that imports from this one would wait for it for ever.
void run(process.argv.slice(2)).then((code) => (process.exitCode = code))
