'use client'

import { Avatar as BaseAvatar } from '@base-ui/react/avatar'
import clsx from 'clsx'
import type { ReactNode } from 'react'
import { toneClasses } from './tone'

const sizes = {
  xs: 'size-4.5 text-[0.625rem]',
  sm: 'size-6 text-xs',
  md: 'size-8 text-sm',
  lg: 'size-10 text-base',
}

const tones = ['accent', 'info', 'warning', 'danger', 'success'] as const

interface AvatarProps {
  /** Gives the initial and the colour when there is no picture. */
  name: string
  src?: string | null | undefined
  size?: keyof typeof sizes
  className?: string
}

/** Decorative: put the name beside it, in text. */
export function Avatar({ name, src, size = 'md', className }: AvatarProps): ReactNode {
  const letters = [...name]
  const sum = letters.reduce((total, letter) => total + letter.charCodeAt(0), 0)
  return (
    <BaseAvatar.Root
      aria-hidden
      className={clsx(
        'inline-flex shrink-0 select-none items-center justify-center overflow-hidden rounded-full font-bold uppercase',
        sizes[size],
        toneClasses[tones[sum % tones.length] ?? 'accent'],
        className,
      )}
    >
      {src && <BaseAvatar.Image src={src} alt="" className="size-full object-cover" />}
      <BaseAvatar.Fallback>{letters[0]}</BaseAvatar.Fallback>
    </BaseAvatar.Root>
  )
}
