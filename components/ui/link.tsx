import NextLink from 'next/link'
import type { ComponentProps, ReactNode } from 'react'

/** No prefetching: pages hold no data, and each link in view would cost a render in the process that publishes. */
export function Link(props: ComponentProps<typeof NextLink>): ReactNode {
  return <NextLink prefetch={false} {...props} />
}
