# Flat sheets, stacked along the grain: the painted one, or else the solid's shortest axis.
name: slate
look: plain
shape:
  grain: shortest
  grain_elongation: 0.2
reward:
  size: 0.5
  compactness: 0.5
  elongation: 2
  alignment: 2
environment:
  patterns: [uniform, normal]
  steps: 24
# A thin sheet is easily knocked out of its stack, so it practises with less noise.
hyperparameters:
  beta: 0.04
