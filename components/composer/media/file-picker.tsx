import { type ReactNode, useRef } from 'react'

interface FilePickerProps {
  accept: string
  multiple?: boolean
  onFiles: (files: File[]) => void
  /** Draws the button that opens it. */
  children: (open: () => void) => ReactNode
}

export function FilePicker({ onFiles, children, ...input }: FilePickerProps): ReactNode {
  const field = useRef<HTMLInputElement>(null)
  return (
    <>
      {children(() => field.current?.click())}
      <input
        ref={field}
        type="file"
        hidden
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])])
          // Or choosing the same file again would do nothing.
          target.value = ''
        }}
        {...input}
      />
    </>
  )
}
