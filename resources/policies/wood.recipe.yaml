# Long splinters along the grain: the painted one, or else the solid's longest axis.
name: wood splinters
look: plain
shape:
  grain: longest
  grain_elongation: 5
reward:
  size: 0.5
  compactness: 0.5
  elongation: 2
  alignment: 2
environment:
  patterns: [uniform, normal]
  steps: 24
