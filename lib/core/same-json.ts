/** Whether two values are the same once stored as JSON, which keeps neither key order nor `undefined`. */
export function sameJson(left: unknown, right: unknown): boolean {
  if (left === right) return true
  if (!isContainer(left) || !isContainer(right) || Array.isArray(left) !== Array.isArray(right)) return false
  return Object.keys({ ...left, ...right }).every((key) => sameJson(left[key], right[key]))
}

function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null
}
