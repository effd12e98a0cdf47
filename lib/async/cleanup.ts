type Step = () => unknown

/**
 * For opening several things in turn. `close` runs the deferred steps once, last first, going on past one
 * that fails. If `open` throws, what it had opened so far is closed.
 */
export async function withCleanup<T>(
  open: (defer: (step: Step) => void, close: () => Promise<void>) => Promise<T>,
): Promise<T> {
  const steps: Step[] = []
  let closing: Promise<void> | undefined

  async function unwind(): Promise<void> {
    const step = steps.pop()
    if (!step) return
    try {
      await step()
    } finally {
      await unwind()
    }
  }
  const close = (): Promise<void> => (closing ??= unwind())

  try {
    return await open((step) => steps.push(step), close)
  } catch (error) {
    // The first error is the one that explains the rest.
    await close().catch(() => {})
    throw error
  }
}
