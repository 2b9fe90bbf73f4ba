import { Color, Vector3, Vector4, type Data3DTexture, type Material } from 'three'
import { BRUSH_INFO } from '../../project/brushes.ts'
import { CHANNELS } from './paint-volume.ts'
import { ROW, type Poses } from './poses.ts'

/** What the paint overlay and the brush cursor read. Every painted material shares one set. */
export class PaintUniforms {
  /** 0 hides the paint. */
  readonly paintOpacity = { value: 0 }
  readonly paint = { value: [null, null] as (Data3DTexture | null)[] }
  readonly paintCorner = { value: new Vector3() }
  readonly paintExtent = { value: new Vector3(1, 1, 1) }
  readonly paintColors = { value: CHANNELS.map((brush) => new Color(BRUSH_INFO[brush].color)) }
  /** Centre and radius. A radius of 0 hides the cursor. */
  readonly cursor = { value: new Vector4(0, 0, 0, 0) }
  readonly cursorFalloff = { value: 0.5 }
  readonly cursorColor = { value: new Color() }
}

const VERTEX = /* glsl */ `
  attribute float piece;
  uniform highp sampler2D pieces;
  varying vec3 vRest;
  varying vec3 vTint;
  vec4 texelOfPiece(int column) {
    return texelFetch(pieces, ivec2(4 * (int(piece) % ${ROW}) + column, int(piece) / ${ROW}), 0);
  }
  void main() {
    mat3x4 pose = mat3x4(texelOfPiece(0), texelOfPiece(1), texelOfPiece(2));
    vRest = position;
    vTint = texelOfPiece(3).rgb;`

const TURN_NORMAL = /* glsl */ `
  objectNormal = vec4(objectNormal, 0.0) * pose;
  #ifdef USE_TANGENT
    objectTangent = vec4(objectTangent, 0.0) * pose;
  #endif`

const PAINT = /* glsl */ `
  varying vec3 vRest;
  uniform highp sampler3D paint[2];
  uniform vec3 paintCorner, paintExtent, paintColors[8], cursorColor;
  uniform float paintOpacity, cursorFalloff;
  uniform vec4 cursor;

  vec4 coat(vec4 under, vec3 color, float cover) {
    return mix(under, vec4(color, 1.0), cover);
  }

  // Patterns and grain tint the surface. The other layers hatch it, so that all show where they overlap.
  vec4 painted(vec4 color) {
    if (paintOpacity > 0.0) {
      vec3 at = (vRest - paintCorner) / paintExtent;
      vec4 a = paintOpacity * textureLod(paint[0], at, 0.0);
      vec4 b = paintOpacity * textureLod(paint[1], at, 0.0);
      vec2 pixel = gl_FragCoord.xy;
      vec2 lines = 0.4 + step(0.7, fract(vec2(pixel.x + pixel.y, pixel.x - pixel.y) / 9.0));
      float dots = 0.55 + 0.9 * step(length(fract(pixel / 7.0) - 0.5), 0.25);
      for (int i = 0; i < 3; i++) color = coat(color, paintColors[i], a[i]);
      color = coat(coat(color, paintColors[3], a.w * dots), paintColors[4], b.x * dots);
      color = coat(color, paintColors[5], b.y * 0.7);
      color = coat(coat(color, paintColors[6], b.z * lines.x), paintColors[7], b.w * lines.y);
    }
    if (cursor.w > 0.0) {
      float away = distance(vRest, cursor.xyz) / cursor.w;
      vec2 fromRings = abs(away - vec2(1.0, 1.0 - cursorFalloff)) / max(fwidth(away), 1e-6);
      vec2 rings = 1.0 - smoothstep(vec2(0.8, 0.0), vec2(1.8, 1.0), fromRings);
      color = coat(color, cursorColor, max(max(rings.x, 0.6 * rings.y), 0.1 * step(away, 1.0)));
    }
    return color;
  }
  void main() {`

export interface PieceShading {
  pieces: Poses
  /** Multiplies the material's colour by each piece's. */
  tinted?: boolean
  paint?: PaintUniforms
}

/** Makes one of three's own materials move each vertex with its piece. Returns the same material. */
export function shadePieces<Kind extends Material>(material: Kind, { pieces, tinted, paint }: PieceShading): Kind {
  material.customProgramCacheKey = () => `pieces ${Boolean(tinted)} ${Boolean(paint)}`
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, { pieces: pieces.uniform }, paint)
    shader.vertexShader = shader.vertexShader
      .replace('void main() {', VERTEX)
      .replace('#include <beginnormal_vertex>', `$&${TURN_NORMAL}`)
      .replace('#include <begin_vertex>', '$&\ntransformed = vec4(transformed, 1.0) * pose;')
    if (tinted) {
      shader.fragmentShader = shader.fragmentShader
        .replace('void main() {', 'varying vec3 vTint;\n$&')
        .replace('#include <color_fragment>', '$&\ndiffuseColor.rgb *= vTint;')
    }
    if (paint) {
      shader.fragmentShader = shader.fragmentShader
        .replace('void main() {', PAINT)
        .replace('#include <tonemapping_fragment>', '$&\ngl_FragColor = painted(gl_FragColor);')
    }
  }
  return material
}
