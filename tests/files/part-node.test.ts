import { expect, test } from 'vitest'
import { partNode } from '../../src/core/export/part-node.ts'

test.each([
  ['frame', 'static_frame'],
  ['wheelbarrow', 'static_wheelbarrow'],
  ['cartwheel', 'static_cartwheel'],
  ['front_wheel', 'static_front_wheel_part'],
  ['Wheel.001', 'static_Wheel.001_part'],
  ['toy.VEHICLE 2', 'static_toy.VEHICLE 2_part'],
  ['guide-noimp', 'static_guide-noimp_part'],
  ['door$colonly left', 'static_door_colonly left'],
  ['spare$wheel', 'static_spare_wheel_part'],
])("the node of a part named %s has no hint for Godot's importer", (part, node) => {
  expect(partNode(part, [part])).toBe(node)
})

test('a part that is renamed takes the name of no other', () => {
  const parts = ['wheel', 'wheel_part']
  expect(parts.map((part) => partNode(part, parts))).toEqual(['static_wheel_part_part', 'static_wheel_part'])
})
