/**
 * The scale of a collider that is `width` metres across its middle axis. Taking 1% off each hull parts most neighbours,
 * far more cheaply than trimming. Hulls under 12 cm wide give up more, a few millimetres of their width: at that size
 * Rapier's fixed tolerances find contacts that are not there.
 */
export const shrinkFor = (width: number): number => Math.min(0.99, Math.max(0.75, 1.04 - 0.006 / width))
