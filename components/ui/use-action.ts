import { type QueryKey, type UseMutationResult, useMutation, useQueryClient } from '@tanstack/react-query'
import { toastError } from './toast'

interface Action<Input, Result> {
  run: (input: Input) => Promise<Result>
  /** What to load again afterwards. A refusal often means that it was out of date, so this happens then too. */
  refresh?: readonly QueryKey[]
  /** The title of a toast, such as "Not cancelled". A form leaves it out and shows the error itself. */
  failure?: string
  onSuccess?: (result: Result, input: Input) => unknown
}

/** A change through the API. It is pending until the screen shows its result. */
export function useAction<Result, Input = void>({
  run,
  refresh = [],
  failure,
  onSuccess,
}: Action<Input, Result>): UseMutationResult<Result, Error, Input> {
  const queryClient = useQueryClient()
  const reload = (): Promise<unknown> =>
    Promise.all(refresh.map((queryKey) => queryClient.invalidateQueries({ queryKey })))
  return useMutation({
    mutationFn: (input) => run(input),
    onSuccess: async (result, input) => {
      await reload()
      await onSuccess?.(result, input)
    },
    onError: (error) => {
      if (failure) toastError(failure, error)
      void reload()
    },
  })
}
