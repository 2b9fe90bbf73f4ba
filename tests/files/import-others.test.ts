import { zlibSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { BOX, load, OBJ, paletteOf, PNG, POINTS, QUADS, shapeOf, TRIANGLES } from './helpers.ts'

const bytesOf = (typed) => Buffer.from(typed.buffer)
const words = (...values) => bytesOf(new Uint32Array(values))

describe('STL', () => {
  const facets = TRIANGLES.map((triangle) => triangle.map((i) => POINTS[i]))
  const binary = (count) =>
    Buffer.concat([
      Buffer.from('solid box'.padEnd(80)),
      words(count),
      ...facets.flatMap((facet) => [bytesOf(new Float32Array([0, 0, 0, ...facet.flat()])), Buffer.alloc(2)]),
    ])
  const loops = facets.map(
    (facet) =>
      `facet normal 0 0 0\nouter loop\n${facet.map((p) => `vertex ${p.join(' ')}\n`).join('')}endloop\nendfacet\n`,
  )
  const text = `solid box\n${loops.join('')}endsolid box\n`

  test('binary that starts with "solid", and text in capitals', async () => {
    expect(shapeOf(await load('box.STL', binary(12)))).toEqual(BOX)
    expect(shapeOf(await load('box.stl', text.toUpperCase()))).toEqual(BOX)
  })

  test('a false count and a missing end are refused', async () => {
    await expect(load('box.stl', binary(4e9))).rejects.toThrow(/claims 4,000,000,000 triangles, but it holds 12/)
    await expect(load('box.stl', text.slice(0, -13))).rejects.toThrow(/stops before "endsolid"/)
  })
})

describe('PLY', () => {
  const header = (format, faces) =>
    `ply\nformat ${format} 1.0\nelement vertex 8\n${['float x', 'float y', 'float z', 'uchar red', 'uchar green', 'uchar blue'].map((p) => `property ${p}\n`).join('')}` +
    `element face ${faces}\nproperty list uchar int vertex_indices\nend_header\n`
  const text = (faces) =>
    header('ascii', faces) +
    [...POINTS.map((p) => [...p, 255, 0, 0]), ...QUADS.map((q) => [4, ...q])].map((row) => row.join(' ')).join('\r\n')

  test('text and big-endian binary agree', async () => {
    const body = [
      ...POINTS.flatMap((p) => [bytesOf(new Float32Array(p)).swap32(), Buffer.from([255, 0, 0])]),
      ...QUADS.flatMap((q) => [Buffer.from([4]), words(...q).swap32()]),
    ]
    const model = await load('box.ply', Buffer.concat([Buffer.from(header('binary_big_endian', 6)), ...body]))
    expect(shapeOf(model)).toEqual(BOX)
    expect([...model.colors.subarray(0, 4)]).toEqual([1, 0, 0, 1])
    expect(await load('box.ply', text(6))).toEqual(model)
  })

  test.each([5, 7, 4e9])('a header that claims %d faces of 6 is refused', async (faces) => {
    await expect(load('box.ply', text(faces))).rejects.toThrow(/header claims/)
  })
})

describe('FBX', () => {
  const properties = (values) => [
    'Properties70',
    [],
    Object.entries(values).map(([name, value]) => ['P', [name, '', '', '', ...[value].flat()]]),
  ]
  const scene = (settings, model = {}, content = []) => [
    ['GlobalSettings', [], [properties(settings)]],
    [
      'Objects',
      [],
      [
        [
          'Geometry',
          [1n, 'Geometry::', 'Mesh'],
          [
            ['Vertices', [new Float64Array(POINTS.flat())]],
            ['PolygonVertexIndex', [new Int32Array(QUADS.flatMap(([a, b, c, d]) => [a, b, c, ~d]))]],
          ],
        ],
        ['Model', [2n, 'Model::상자', 'Mesh'], [properties(model)]],
        ['Material', [3n, 'Material::paint', '']],
        ['Texture', [4n, 'Texture::', ''], [['FileName', ['D:\\art\\paint.png']]]],
        ['Video', [5n, 'Video::', 'Clip'], [['Content', content]]],
      ],
    ],
    [
      'Connections',
      [],
      [
        ['OO', 1n, 2n],
        ['OO', 3n, 2n],
        ['OP', 4n, 3n, 'DiffuseColor'],
        ['OO', 5n, 4n],
      ].map((values) => ['C', values]),
    ],
  ]
  const textValue = (value) => {
    if (Buffer.isBuffer(value)) return `, "${value.toString('base64')}"`
    if (ArrayBuffer.isView(value)) return `*${value.length} {\n a: ${value.join(',')}\n}`
    return typeof value === 'string' ? `"${value}"` : value
  }
  const asText = (records) =>
    records
      .map(
        ([name, values, children]) =>
          `${name}: ${values.map(textValue).join(', ')}${children ? ` {\n${asText(children)}}` : ''}\n`,
      )
      .join('')
  const asBinary = (records, { isBig = false, version = 7400 } = {}) => {
    const ordered = (typed) => {
      const bytes = Buffer.from(bytesOf(typed))
      return !isBig ? bytes : typed.BYTES_PER_ELEMENT === 8 ? bytes.swap64() : bytes.swap32()
    }
    const counts = (...values) => ordered(new Uint32Array(values))
    const offsets = (...values) => (version < 7500 ? counts(...values) : ordered(BigUint64Array.from(values, BigInt)))
    const headSize = offsets(0, 0, 0).length
    const valueOf = (value) => {
      const tagged = (tag, ...parts) => Buffer.concat([Buffer.from(tag), ...parts])
      if (typeof value === 'number') return tagged('D', ordered(new Float64Array([value])))
      if (typeof value === 'bigint') return tagged('L', ordered(new BigInt64Array([value])))
      if (Buffer.isBuffer(value)) return tagged('R', counts(value.length), value)
      const data =
        typeof value === 'string' ? Buffer.from(value.split('::').reverse().join('\0\x01')) : zlibSync(ordered(value))
      if (typeof value === 'string') return tagged('S', counts(data.length), data)
      return tagged(value instanceof Int32Array ? 'i' : 'd', counts(value.length, 1, data.length), data)
    }
    const listOf = (list, start) => {
      let bytes = Buffer.alloc(0)
      for (const [name, values, children] of list) {
        const own = Buffer.concat([Buffer.from([name.length]), Buffer.from(name), ...values.map(valueOf)])
        const inner = start + bytes.length + headSize + own.length
        const nested = children ? listOf(children, inner) : Buffer.alloc(0)
        bytes = Buffer.concat([
          bytes,
          offsets(inner + nested.length, values.length, own.length - 1 - name.length),
          own,
          nested,
        ])
      }
      return Buffer.concat([bytes, Buffer.alloc(headSize + 1)])
    }
    const head = [Buffer.from('Kaydara FBX Binary  \0\x1a'), Buffer.from([Number(isBig)]), counts(version)]
    return Buffer.concat([...head, listOf(records, 27)])
  }

  /** Each model is its name, its parent's name, its properties and its type. Those of no type show the box. */
  const tree = (models, layers = []) => {
    const idOf = (name) => BigInt(10 + models.findIndex(([other]) => other === name))
    const [settings, [, , [geometry]]] = scene({ UnitScaleFactor: 100 })
    geometry[2].push(...layers)
    const links = models.flatMap(([name, parent, , type]) => [
      ...(parent ? [['OO', idOf(name), idOf(parent)]] : []),
      ...(type ? [] : [['OO', 1n, idOf(name)]]),
    ])
    const records = models.map(([name, , own = {}, type = 'Mesh']) => [
      'Model',
      [idOf(name), `Model::${name}`, type],
      [properties(own)],
    ])
    return asText([
      settings,
      ['Objects', [], [geometry, ...records]],
      ['Connections', [], links.map((values) => ['C', values])],
    ])
  }

  test.each([7400, 7500])('a big-endian file of version %i gives the same box', async (version) => {
    expect(shapeOf(await load('box.fbx', asBinary(scene({ UnitScaleFactor: 100 }), { isBig: true, version })))).toEqual(
      BOX,
    )
  })

  test('an old file is called old', async () => {
    for (const content of [asBinary([], { version: 5000 }), '; FBX 5.0.0 project file\nModel: "box" {\n}\n'])
      await expect(load('box.fbx', content)).rejects.toThrow(/^box.fbx is older than FBX 6/)
  })

  test('of a LOD group only the finest is kept, and what is hidden is left out', async () => {
    const model = await load(
      'box.fbx',
      tree([
        ['levels', '', {}, 'LodGroup'],
        ['near', 'levels', { Visibility: 0 }],
        ['far', 'levels', {}, 'Null'],
        ['lump', 'far'],
        ['rig', '', { Visibility: 0 }, 'Null'],
        ['proxy', 'rig'],
        ['lamp', 'rig', { 'Visibility Inheritance': 0 }],
      ]),
    )
    expect(model.partNames).toEqual(['near', 'lamp'])
    expect(model.warnings).toEqual([
      expect.stringMatching(/LOD group are left out: lump\./),
      expect.stringMatching(/^Hidden objects are left out: proxy\./),
    ])
    expect(model.corrections).toHaveLength(1)
  })

  test('a file that shows nothing is used whole, and levels that were left out by name are no correction', async () => {
    const hidden = await load('box.fbx', tree([['box', '', { Visibility: 0 }]]))
    expect([hidden.partNames, hidden.warnings, hidden.corrections]).toEqual([
      ['box'],
      [expect.stringContaining('is hidden')],
      [],
    ])
    const named = await load(
      'box.fbx',
      tree([
        ['levels', '', {}, 'LodGroup'],
        ['a_LOD0', 'levels'],
        ['a_LOD1', 'levels'],
      ]),
    )
    expect([named.partNames, named.corrections]).toEqual([['a_LOD0'], []])
  })

  test.each([
    [{ RotationActive: 1 }, true],
    [{ RotationActive: 0 }, false],
    [{ RotationActive: 1, RotationSpaceForLimitOnly: 1 }, false],
  ])('with %o, a pre-rotation applies: %s', async (switches, applies) => {
    const model = await load('box.fbx', tree([['box', '', { PreRotation: [0, 0, 90], ...switches }]]))
    expect(shapeOf(model).high).toEqual(applies ? [0, 1, 3] : [1, 2, 3])
    expect(model.corrections).toHaveLength(applies ? 0 : 1)
  })

  test('vertex colours tint it, with a warning, until they are turned off', async () => {
    const red = [
      'LayerElementColor',
      [0],
      [
        ['MappingInformationType', ['AllSame']],
        ['Colors', [new Float64Array([1, 0, 0, 1])]],
      ],
    ]
    const file = tree([['box']], [red])
    const [on, off] = [await load('box.fbx', file), await load('box.fbx', file, {}, { vertexColors: false })]
    expect([[...on.colors.subarray(0, 4)], on.warnings]).toEqual([
      [1, 0, 0, 1],
      [expect.stringContaining('--no-vertex-colors')],
    ])
    expect([off.colors, off.warnings]).toEqual([undefined, []])
  })

  describe.each([
    ['text', asText],
    ['binary', asBinary],
  ])('%s', (_, write) => {
    test('its unit and up axis are applied', async () => {
      const model = await load(
        'box.fbx',
        write(scene({ UnitScaleFactor: 10, UpAxis: 2, FrontAxis: 1, FrontAxisSign: -1 })),
      )
      expect(shapeOf(model)).toEqual({ low: [0, 0, -0.2], high: [0.1, 0.3, 0], volume: 0.006 })
      expect(model.partNames).toEqual(['상자'])
    })

    test('a mirrored model turns about its pivot', async () => {
      const placement = { 'Lcl Scaling': [-1, 1, 1], 'Lcl Rotation': [0, 0, 90], RotationPivot: [1, 0, 0] }
      const model = await load('box.fbx', write(scene({ UnitScaleFactor: 100 }, placement)))
      expect(shapeOf(model)).toEqual({ low: [-1, -2, 0], high: [1, -1, 3], volume: 6 })
    })

    test('a texture is embedded, or found beside the file', async () => {
      for (const model of [
        await load('box.fbx', write(scene({}, {}, [PNG]))),
        await load('box.fbx', write(scene({})), { 'paint.png': PNG }),
      ]) {
        expect(paletteOf(model).images).toMatchObject([{ name: 'paint', mimeType: 'image/png' }])
      }
    })

    test('a file that is cut short is refused', async () => {
      const whole = Buffer.from(write(scene({})))
      for (let length = 30; length < whole.length - 2; length += 23) {
        await expect(load('box.fbx', whole.subarray(0, length))).rejects.toThrow(/damaged or cut short/)
      }
    })
  })
})

test('names that are not UTF-8, a mesh far from its origin, and a table are each called what they are', async () => {
  expect((await load('box.obj', Buffer.from(`o Tür\n${OBJ}`, 'latin1'))).warnings).toEqual([
    expect.stringContaining('not UTF-8'),
  ])
  const movedBy = (x) =>
    load(
      'box.obj',
      OBJ.replace(/^v (\d)/gm, (_, own) => `v ${x + Number(own)}`),
    )
  expect((await movedBy(500_000)).warnings).toEqual([expect.stringContaining('500,000 m from its origin')])
  expect((await movedBy(1000)).warnings).toEqual([])
  await expect(load('box.fragments.CSV', 'Name,Mass\n')).rejects.toThrow('is a table, not a mesh')
})
