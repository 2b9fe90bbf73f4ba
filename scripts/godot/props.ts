// Exports the props of the Godot demo: `npm run godot:props`.
import { demoProps } from './exports.ts'
import { writeFiles } from './project.ts'

writeFiles('engines/godot', await demoProps())
