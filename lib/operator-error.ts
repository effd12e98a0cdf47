/** A fault that whoever runs Tidings can mend. The command prints its message with no stack. */
export class OperatorError extends Error {
  override readonly name = 'OperatorError'
}
