import { useEffect, useState } from 'react'

/** The value, once it has stood still for a while. */
export function useDebounced<Value>(value: Value, delayMs: number, initial: Value = value): Value {
  const [settled, setSettled] = useState(initial)
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), delayMs)
    return () => clearTimeout(timer)
  }, [value, delayMs])
  return settled
}
