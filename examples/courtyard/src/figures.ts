import * as THREE from 'three'

const [WHITE, DARK, GOLD, STEEL, WOOD] = ['#fffaf0', '#20182a', '#ffc83d', '#aeb6c4', '#8a5a32']

/** A character's look. It faces +Z, with its origin at its middle. */
export function figureOf(kind: string, radius: number, height: number, color: string): THREE.Group {
  const figure = new THREE.Group().add(part(new THREE.CapsuleGeometry(radius, height - 2 * radius, 5, 14), color))
  const head = height / 2 - radius
  for (const side of [-1, 1]) {
    const eye = (size: number, out: number): THREE.BufferGeometry =>
      new THREE.SphereGeometry(size, 8, 6).translate(0.38 * side * out, 0.5 * out, 0.78 * out).translate(0, head, 0)
    figure.add(part(eye(0.26 * radius, 0.9 * radius), WHITE), part(eye(0.13 * radius, 1.08 * radius), DARK))
    if (kind !== 'charger') continue
    const horn = new THREE.ConeGeometry(0.13, 0.75, 8)
      .translate(0, 0.37, 0)
      .rotateZ(-0.5 * side)
      .rotateX(0.8)
    figure.add(part(horn.translate(0.3 * side, head + 0.35, 0), WHITE))
  }
  if (kind === 'boss') {
    for (let i = 0; i < 7; i++) {
      const spike = new THREE.ConeGeometry(0.2, 0.7, 4).translate(0.45, height / 2 + 0.15, 0)
      figure.add(part(spike.rotateY((i * 2 * Math.PI) / 7), GOLD))
    }
  }
  return figure
}

/** It points up, and swings about its origin. */
export function hammer(): THREE.Group {
  return new THREE.Group().add(
    part(new THREE.CylinderGeometry(0.04, 0.04, 1.1, 6).translate(0, 0.5, 0), WOOD),
    part(new THREE.CylinderGeometry(0.19, 0.19, 0.55, 8).rotateX(Math.PI / 2).translate(0, 1.1, 0), STEEL),
  )
}

/** The stripe on the ground that warns of a charge. */
export function warning(width: number, length: number, y: number): THREE.Mesh {
  const stripe = new THREE.PlaneGeometry(width, length).rotateX(-Math.PI / 2).translate(0, y, length / 2)
  return new THREE.Mesh(stripe, new THREE.MeshBasicMaterial({ color: '#ff3020', transparent: true, opacity: 0.35 }))
}

function part(geometry: THREE.BufferGeometry, color: string): THREE.Mesh {
  const mesh = new THREE.Mesh(geometry, new THREE.MeshStandardMaterial({ color, roughness: 0.55 }))
  mesh.castShadow = color !== WHITE && color !== DARK
  return mesh
}
